import type { View } from './view'

let tables: [same: Uint8Array, rotated: Uint8Array] | undefined

function makeTables(): [same: Uint8Array, rotated: Uint8Array] {
  const same = new Uint8Array(256)
  const rotated = new Uint8Array(256)
  for (let byte = 0; byte < 256; byte++) {
    const letter = (byte | 32) - 97
    same[byte] = byte
    rotated[byte] = letter < 0 || letter > 25 ? byte : letter < 13 ? byte + 13 : byte - 13
  }
  return [same, rotated]
}

/** One loop for both mirrors, so that it is compiled once. Gives the bits set in any byte. */
function translate(
  bytes: Uint8Array,
  table: Uint8Array,
  first: number,
  step: number,
  out: Uint8Array,
): number {
  let seen = 0
  for (let at = 0, from = first; at < out.length; at++, from += step)
    seen |= out[at] = table[bytes[from]!]!
  return seen
}

export function rot13(bytes: Uint8Array): Uint8Array {
  const out = new Uint8Array(bytes.length)
  translate(bytes, (tables ??= makeTables())[1], 0, 1, out)
  return out
}

/** Reverses characters, so that UTF-8 stays valid. */
export function reverse(bytes: Uint8Array): Uint8Array {
  const { length } = bytes
  const out = new Uint8Array(length)
  if (translate(bytes, (tables ??= makeTables())[0], length - 1, -1, out) < 0x80) return out
  for (let start = 0, end = 1; start < length; start = end++) {
    if (bytes[start]! >= 0xc0) while (end < length && bytes[end]! >> 6 === 2) end++
    for (let at = start; at < end; at++) out[length - end + at - start] = bytes[at]!
  }
  return out
}

export const rot13View = (bytes: Uint8Array): View => ({
  bytes: rot13(bytes),
  source: (start, end) => [start, end],
})

export const reversedView = (bytes: Uint8Array): View => ({
  bytes: reverse(bytes),
  source: (start, end) => [bytes.length - end, bytes.length - start],
})
