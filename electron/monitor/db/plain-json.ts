// An import digests the JSON of every row, and `JSON.stringify` costs more than the digest itself.

const QUOTE = 0x22
const COMMA = 0x2c
const ZERO = 0x30
const OPEN = 0x5b
const BACKSLASH = 0x5c
const CLOSE = 0x5d
const BILLION = 1e9
const MOST_DIGITS = 18
const scratch = new Uint8Array(4096)
/** By length. Making a view costs as much as filling it. */
const views = Array<Uint8Array | undefined>(scratch.length)

/** These return where the next byte goes, or -1 for a value that is not plain. */
function putText(bytes: Uint8Array, text: string, from: number): number {
  const { length } = text
  for (let n = 0; n < length; n++) {
    const code = text.charCodeAt(n)
    if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return -1
    bytes[from + n] = code
  }
  return from + length
}

function putDigits(bytes: Uint8Array, value: number, from: number, leastDigits: number): number {
  let end = from + 1
  for (let limit = 10; limit <= value; limit *= 10) end++
  end = Math.max(end, from + leastDigits)
  for (let at = end - 1, rest = value | 0; at >= from; at--, rest = (rest / 10) | 0)
    bytes[at] = ZERO + (rest % 10)
  return end
}

function putCell(bytes: Uint8Array, cell: unknown, from: number): number {
  if (cell === null) return putText(bytes, 'null', from)
  if (typeof cell === 'string') {
    const end =
      from + cell.length + MOST_DIGITS < bytes.length ? putText(bytes, cell, from + 1) : -1
    if (end < 0) return end
    bytes[from] = bytes[end] = QUOTE
    return end + 1
  }
  if (typeof cell !== 'number' || !Number.isSafeInteger(cell) || cell < 0) return -1
  if (cell < BILLION) return putDigits(bytes, cell, from, 1)
  const billions = Math.floor(cell / BILLION)
  return putDigits(bytes, cell - billions * BILLION, putDigits(bytes, billions, from, 1), 9)
}

/**
 * The JSON of the first `count` cells, valid until the next call. Null unless they are short, and
 * hold only whole numbers, nulls and ASCII that needs no escape.
 */
export function plainJson(cells: readonly unknown[], count: number): Uint8Array | null {
  const bytes = scratch
  let at = 0
  for (let n = 0; n < count; n++) {
    bytes[at] = n === 0 ? OPEN : COMMA
    at = putCell(bytes, cells[n], at + 1)
    if (at < 0 || at + MOST_DIGITS >= bytes.length) return null
  }
  bytes[at] = CLOSE
  return count > 0 ? (views[at] ??= bytes.subarray(0, at + 1)) : null
}
