import { utf8 } from './unicode'
import { type Codec, hexValue, latin1, type View, ViewBuilder } from './view'

type Escape = [bytes: Uint8Array | number[], length: number] | undefined

const PERCENT = 37
const BACKSLASH = 92

// Which mark a name stands for matters only where an encoding could use it.
const NAMED: Record<string, string | undefined> = {
  amp: '&',
  bsol: '\\',
  lowbar: '_',
  num: '#',
  percnt: '%',
  plus: '+',
  semi: ';',
  sol: '/',
  colon: ':',
  newline: '\n',
  shy: '',
  zwj: '',
  zwnj: '',
  zerowidthspace: '',
  szlig: 'ß',
  aelig: 'æ',
  oelig: 'œ',
  oslash: 'ø',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
}
const PUNCTUATION =
  /^(?:nbsp|tab|equals|commat|comma|period|excl|quest|dollar|ast|hyphen|[mn]?dash|[lr](?:par|sqb|cub|brack|brace|[sd]quo)|vert|verbar|grave|hat|hellip|copy|euro|pound)$/
const ACCENTED = /^[a-z](?:acute|grave|circ|uml|tilde|cedil|ring|caron)$/

const character = (code: number) =>
  code < 0x80 ? [code] : utf8(String.fromCodePoint(Math.min(code, 0x10ffff)))

function numberAt(bytes: Uint8Array, start: number, digits: number, base = 16): number {
  if (start + digits > bytes.length) return -1
  let value = 0
  for (let at = start; at < start + digits; at++) {
    const digit = hexValue(bytes[at]!)
    if (digit < 0 || digit >= base) return -1
    value = value * base + digit
  }
  return value
}

/** `\uXXXX` or `%uXXXX`, with its second half if it has one. */
function codeUnits(bytes: Uint8Array, at: number): Escape {
  const high = numberAt(bytes, at + 2, 4)
  if (high < 0) return undefined
  const low = high >> 10 === 0x36 && bytes[at + 6] === bytes[at] ? numberAt(bytes, at + 8, 4) : -1
  return low >> 10 === 0x37 ? [utf8(String.fromCharCode(high, low)), 12] : [character(high), 6]
}

function percent(bytes: Uint8Array, at: number): Escape {
  const byte = numberAt(bytes, at + 1, 2)
  if (byte >= 0) return [[byte], 3]
  return bytes[at + 1] === 117 ? codeUnits(bytes, at) : undefined
}

function backslash(bytes: Uint8Array, at: number): Escape {
  const kind = String.fromCharCode(bytes[at + 1] ?? 0)
  if (kind === 'x' || kind === 'X') {
    const byte = numberAt(bytes, at + 2, 2)
    return byte < 0 ? undefined : [[byte], 4]
  }
  if (kind === 'u' || kind === 'U') {
    const long = kind === 'U' ? numberAt(bytes, at + 2, 8) : -1
    if (long >= 0 && long <= 0x10ffff) return [character(long), 10]
    if (bytes[at + 2] !== 123) return codeUnits(bytes, at)
    const digits = /^([\da-f]+)\}/i.exec(latin1(bytes, at + 3, at + 10))?.[1]
    return digits ? [character(parseInt(digits, 16)), digits.length + 4] : undefined
  }
  const simple = 'nrtbfv\\/"'.indexOf(kind.toLowerCase())
  if (simple >= 0) return [['\n\r\t\b\f\v\\/"'.charCodeAt(simple)], 2]
  for (let digits = 3; digits > 1; digits--) {
    const byte = numberAt(bytes, at + 1, digits, 8)
    if (byte >= 0 && byte < 256) return [[byte], digits + 1]
  }
  return undefined
}

function entity(bytes: Uint8Array, at: number): Escape {
  if ((bytes[at + 1] ?? 0) < 65 && bytes[at + 1] !== 35) return undefined
  const found = /^&(?:#(\d+);?|#x([\da-f]+);?|([a-z]+);)/i.exec(latin1(bytes, at, at + 16))
  if (!found) return undefined
  const [{ length }, decimal, hex, written] = found
  if (!written) return [character(decimal ? Number(decimal) : parseInt(hex!, 16)), length]
  const name = written.toLowerCase()
  if (Object.hasOwn(NAMED, name)) return [utf8(NAMED[name]!), length]
  if (ACCENTED.test(name)) return [[written.charCodeAt(0)], length]
  return PUNCTUATION.test(name) ? [[32], length] : undefined
}

function escapeAt(bytes: Uint8Array, at: number): Escape {
  return (bytes[at] === BACKSLASH ? backslash : bytes[at] === PERCENT ? percent : entity)(bytes, at)
}

/** The first character of all that `escapeAt` reads, and of little else. */
export const ESCAPE =
  /%(?=[\da-fA-Fu][\da-fA-F])|&(?=#[\dxX]|[a-zA-Z]{2,14};)|\\(?=[0-7]{2}|[xunrtbfvXUNRTBFV\\/"])/
const ESCAPES = new RegExp(ESCAPE, 'g')

/** Undoes one round of URL, JSON, HTML and C escapes, if any. `text` is the bytes in Latin-1. */
export function decodeEscapes(bytes: Uint8Array, text: string): View | undefined {
  let out: ViewBuilder | undefined
  let copied = 0
  while (ESCAPES.test(text)) {
    const at = ESCAPES.lastIndex - 1
    const escape = escapeAt(bytes, at)
    if (!escape) continue
    out ??= new ViewBuilder(bytes.length)
    out.copy(bytes, copied, at)
    copied = at + escape[1]
    out.add(escape[0], at, copied)
    ESCAPES.lastIndex = copied
  }
  out?.copy(bytes, copied, bytes.length)
  return out?.build()
}

/** Takes out white space and quotes, which may have been put in the middle of an escape. */
export function rejoinEscapes(text: string, codec: Codec): View | undefined {
  const rejoined = text.replace(/[^!#-&(-\xff]+/g, '')
  if (rejoined.length === text.length) return undefined
  let offsets: Uint32Array | undefined
  return {
    bytes: codec.fromLatin1(rejoined),
    source(start, end) {
      offsets ??= keptOffsets(text, rejoined)
      return [offsets[start]!, offsets[end - 1]! + 1]
    },
  }
}

function keptOffsets(text: string, kept: string): Uint32Array {
  const offsets = new Uint32Array(kept.length)
  for (let at = 0, next = 0; next < kept.length; at++)
    if (text[at] === kept[next]) offsets[next++] = at
  return offsets
}
