import { hexValue, latin1, type View, ViewBuilder } from './view'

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

/** Where the next offset ends: enough hex digits, then a colon, or a zero and a space. */
function nextRow(bytes: Uint8Array, from: number): number {
  for (let at = from + OFFSET_DIGITS - 1; at < bytes.length; at += OFFSET_DIGITS) {
    if (hexValue(bytes[at]!) < 0) continue
    let start = at
    while (start > from && hexValue(bytes[start - 1]!) >= 0) start--
    while (at < bytes.length && hexValue(bytes[at]!) >= 0) at++
    if (at - start < OFFSET_DIGITS || at + 1 >= bytes.length) continue
    if (bytes[at] === 58 ? bytes[at + 1] === 32 : bytes[at] === 32 && bytes[at - 1] === 48)
      return at
  }
  return -1
}

/** Reads `xxd`, `hexdump` and `od`, whose offsets and text columns interrupt the bytes. */
export function decodeDumps(bytes: Uint8Array): View | undefined {
  let out: ViewBuilder | undefined
  for (let at = nextRow(bytes, 0); at >= 0;) {
    // A row ends at the next offset too, so that no text is read twice over.
    const next = nextRow(bytes, at + 1)
    const limit = Math.min(at + MAX_LINE, next < 0 ? bytes.length : Math.max(next, at + 80))
    let end = at
    while (end < limit && end < bytes.length && bytes[end] !== 10) end++
    const row = readRow(latin1(bytes, at, end))
    if (row.length > 0) (out ??= new ViewBuilder()).add(row, at, end)
    // What looks like an offset inside a full row is its text column.
    at =
      row.length >= 16 && next >= 0 && next < end && bytes[end] === 10 ? nextRow(bytes, end) : next
  }
  return out?.build()
}
