import { type View, ViewBuilder } from './view'

const OFFSET_DIGITS = 6
const MAX_LINE = 1024

const pairs = (hex: string) => (hex.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16))

/** A cell of `od -c`: a character, an escape such as `\n`, or three octal digits. */
function cellValue(cell: string): number {
  if (cell[2] === ' ') return cell.charCodeAt(3)
  return cell[1] === ' ' ? 10 : parseInt(cell, 8)
}

/** The bytes on one line, given what follows its offset. */
function readRow(row: string): number[] {
  if (row[0] === ':') return pairs(/^:(?: (?:[\da-f]{2})+)+/i.exec(row)?.[0] ?? '')
  // `od -x` and plain `hexdump` print little-endian words.
  const words = /^(?: +[\da-f]{4}\b){1,8}/i.exec(row)?.[0]
  if (words) return pairs(words).map((_, at, all) => all[at ^ 1]!)
  const single = /^(?: {1,2}[\da-f]{2}\b){1,16}/i.exec(row)?.[0]
  if (single) return pairs(single)
  const cells = /^(?: {3}.| {2}\\.| [0-7]{3}){1,16}/.exec(row)?.[0]
  return cells?.match(/.{4}/g)?.map(cellValue) ?? []
}

/** Six hex digits and a colon, or six that end in a zero, then a space. The rare part comes first. */
const OFFSET = /[0:] (?<=[\da-f]{6}: |[\da-f]{5}0 (?!$))/gi

/** Where the next offset ends. */
function nextRow(text: string, from: number): number {
  OFFSET.lastIndex = from + OFFSET_DIGITS - 1
  if (!OFFSET.test(text)) return -1
  const space = OFFSET.lastIndex - 1
  return text[space - 1] === ':' ? space - 1 : space
}

/** Reads `xxd`, `hexdump` and `od`, whose offsets and text columns interrupt the bytes. */
export function decodeDumps(text: string): View | undefined {
  let out: ViewBuilder | undefined
  for (let at = nextRow(text, 0); at >= 0;) {
    // A row ends at the next offset too, so that no text is read twice over.
    const next = nextRow(text, at + 1)
    const limit = Math.min(at + MAX_LINE, next < 0 ? text.length : Math.max(next, at + 80))
    const line = text.slice(at, limit).split('\n', 1)[0]!
    const end = at + line.length
    const row = readRow(line)
    if (row.length > 0) (out ??= new ViewBuilder()).add(row, at, end)
    // What looks like an offset inside a full row is its text column.
    at =
      row.length >= 16 && next >= 0 && next < end && text[end] === '\n' ? nextRow(text, end) : next
  }
  return out?.build()
}
