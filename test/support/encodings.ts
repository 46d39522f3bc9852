import { gzipSync } from 'node:zlib'

const bytesOf = (value: string) => [...Buffer.from(value)]
const chars = (value: string) => Array.from(value)
const hex = (number: number, width = 2) => number.toString(16).padStart(width, '0')
const octal = (number: number, width = 3) => number.toString(8).padStart(width, '0')
const base64 = (value: string) => Buffer.from(value).toString('base64')
const eachByte = (value: string, spell: (byte: number) => string, between = '') =>
  bytesOf(value).map(spell).join(between)
const wrap = (text: string, width: number) => text.replace(new RegExp(`.{${width}}`, 'gu'), '$&\n')
const printable = (row: number[]) =>
  row.map((byte) => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '.')).join('')

function base32(value: string) {
  const groups = eachByte(value, (byte) => byte.toString(2).padStart(8, '0')).match(/.{1,5}/g) ?? []
  const text = groups.map(
    (bits) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'[parseInt(bits.padEnd(5, '0'), 2)],
  )
  return text.join('').padEnd(Math.ceil(text.length / 8) * 8, '=')
}

function dump(
  value: string,
  line: (row: number[], offset: number) => string,
  end?: (size: number) => string,
) {
  const bytes = bytesOf(value)
  const lines: string[] = []
  for (let at = 0; at < bytes.length; at += 16) lines.push(line(bytes.slice(at, at + 16), at))
  if (end) lines.push(end(bytes.length))
  return `${lines.join('\n')}\n`
}

const od = (value: string, cells: (row: number[]) => string[]) =>
  dump(
    value,
    (row, offset) => [octal(offset, 7), ...cells(row)].join(' '),
    (size) => octal(size, 7),
  )

function odCharacter(byte: number) {
  const named = { 0: '\\0', 9: '\\t', 10: '\\n', 13: '\\r' }[byte]
  return (named ?? (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : octal(byte))).padStart(3)
}

/** Ways to disguise a value, written without reference to the decoders. */
export const ENCODINGS: Record<string, (value: string) => string> = {
  plain: (value) => value,
  'upper case': (value) => value.toUpperCase(),
  'zero-width': (value) => chars(value).join('\u200b'),
  combining: (value) => chars(value).join('\u0301'),
  'full-width': (value) =>
    value.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0)),
  spaced: (value) => chars(value).join(' '),
  wrapped: (value) => wrap(value, 7),
  'shell quotes': (value) =>
    chars(value)
      .map((char, at) => [char, `"${char}"`, `'${char}'`][at % 3])
      .join(''),
  URL: (value) => encodeURIComponent(value),
  'URL, every byte': (value) => eachByte(value, (byte) => `%${hex(byte).toUpperCase()}`),
  JSON: (value) => JSON.stringify(value).slice(1, -1).replaceAll('/', '\\/'),
  'JSON, every unit': (value) =>
    value.replace(/[^]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`),
  'HTML decimal': (value) => value.replace(/[^]/gu, (char) => `&#${char.codePointAt(0)};`),
  'HTML hex': (value) => value.replace(/[^]/gu, (char) => `&#x${hex(char.codePointAt(0)!)};`),
  'HTML named': (value) =>
    value.replace(
      /[&<>"/]/g,
      (char) => `&${['amp', 'lt', 'gt', 'quot', 'sol']['&<>"/'.indexOf(char)]};`,
    ),
  '\\x': (value) => eachByte(value, (byte) => `\\x${hex(byte)}`),
  octal: (value) => eachByte(value, (byte) => `\\${octal(byte)}`),
  hex: (value) => eachByte(value, (byte) => hex(byte)),
  'spaced hex': (value) => eachByte(value, (byte) => hex(byte).toUpperCase(), ' '),
  '0x': (value) => eachByte(value, (byte) => `0x${hex(byte)}`, ', '),
  'xxd -p': (value) => `${wrap(Buffer.from(value).toString('hex'), 60).trimEnd()}\n`,
  xxd: (value) =>
    dump(value, (row, offset) => {
      const groups = Buffer.from(row).toString('hex').replace(/.{4}/g, '$& ')
      return `${hex(offset, 8)}: ${groups.padEnd(41)}${printable(row)}`
    }),
  'hexdump -C': (value) =>
    dump(
      value,
      (row, offset) => {
        const cells = row.map((byte, at) => `${at === 8 ? ' ' : ''}${hex(byte)}`).join(' ')
        return `${hex(offset, 8)}  ${cells.padEnd(50)}|${printable(row)}|`
      },
      (size) => hex(size, 8),
    ),
  'od -x': (value) =>
    od(value, (row) =>
      row.flatMap((byte, at) => (at % 2 ? [] : hex(row[at + 1] ?? 0) + hex(byte))),
    ),
  'od -tx1': (value) => od(value, (row) => row.map((byte) => hex(byte))),
  'od -c': (value) => od(value, (row) => row.map(odCharacter)),
  base64,
  'base64, one byte in': (value) => base64(`=${value}`),
  'base64, two bytes in': (value) => base64(`k=${value}\n`),
  'base64 of a file': (value) => wrap(base64(`# settings\nMODE=live\nKEY=${value}\nPORT=80\n`), 76),
  base64url: (value) => Buffer.from(value).toString('base64url'),
  base32,
  reversed: (value) => chars(value).toReversed().join(''),
  ROT13: (value) =>
    value.replace(/[a-z]/gi, (char) =>
      String.fromCharCode(char.charCodeAt(0) + (char.toLowerCase() < 'n' ? 13 : -13)),
    ),
  'gzip under base64': (value) => gzipSync(value).toString('base64'),
}
