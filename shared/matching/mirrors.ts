import type { View } from './view'

let rotated: Uint8Array | undefined

export function rot13(bytes: Uint8Array): Uint8Array {
  if (!rotated) {
    rotated = new Uint8Array(256)
    for (let byte = 0; byte < 256; byte++) {
      const letter = (byte | 32) - 97
      rotated[byte] = letter < 0 || letter > 25 ? byte : letter < 13 ? byte + 13 : byte - 13
    }
  }
  return translate(bytes, rotated)
}

function translate(bytes: Uint8Array, table: Uint8Array): Uint8Array {
  const out = new Uint8Array(bytes.length)
  for (let at = 0; at < bytes.length; at++) out[at] = table[bytes[at]!]!
  return out
}

/** Reverses characters, so that UTF-8 stays valid. */
export function reverse(bytes: Uint8Array): Uint8Array {
  const { length } = bytes
  const out = new Uint8Array(length)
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
