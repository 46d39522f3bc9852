// An import digests the JSON of every row, and `JSON.stringify` costs more than the digest itself.

const [QUOTE, COMMA, ZERO, OPEN, BACKSLASH, CLOSE] = [0x22, 0x2c, 0x30, 0x5b, 0x5c, 0x5d]
const BILLION = 1e9
const MOST_DIGITS = 18
const bytes = new Uint8Array(4096)
const { buffer } = bytes

/** These return where the next byte goes, or -1 for a value that is not plain. */
function putText(text: string, from: number): number {
  for (let n = 0; n < text.length; n++) {
    const code = text.charCodeAt(n)
    if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return -1
    bytes[from + n] = code
  }
  return from + text.length
}

function putDigits(value: number, from: number, leastDigits: number): number {
  let end = from + 1
  for (let limit = 10; limit <= value; limit *= 10) end++
  end = Math.max(end, from + leastDigits)
  for (let at = end - 1, rest = value | 0; at >= from; at--, rest = (rest / 10) | 0)
    bytes[at] = ZERO + (rest % 10)
  return end
}

function putCell(cell: unknown, from: number): number {
  if (cell === null) return putText('null', from)
  if (typeof cell === 'string') {
    const end = from + cell.length + MOST_DIGITS < bytes.length ? putText(cell, from + 1) : -1
    if (end < 0) return end
    bytes[from] = bytes[end] = QUOTE
    return end + 1
  }
  if (typeof cell !== 'number' || !Number.isSafeInteger(cell) || cell < 0) return -1
  if (cell < BILLION) return putDigits(cell, from, 1)
  const billions = Math.floor(cell / BILLION)
  return putDigits(cell - billions * BILLION, putDigits(billions, from, 1), 9)
}

/**
 * The JSON of the first `count` cells, valid until the next call. Null unless they are short, and
 * hold only whole numbers, nulls and ASCII that needs no escape.
 */
export function plainJson(cells: readonly unknown[], count: number): Uint8Array | null {
  let at = 0
  for (let n = 0; n < count; n++) {
    bytes[at] = n === 0 ? OPEN : COMMA
    at = putCell(cells[n], at + 1)
    if (at < 0 || at + MOST_DIGITS >= bytes.length) return null
  }
  bytes[at] = CLOSE
  return count > 0 ? new Uint8Array(buffer, 0, at + 1) : null
}
