import { utf8 } from './decoys/unicode'

/** Stands for every character above ASCII. */
export const WIDE = 128
/** Below this, a loop is quicker than a call to the encoder. */
const SHORT = 512
const SHORT_RUN = 32
const HIGH_BITS = 0x80808080 | 0

function copied(text: string): Uint8Array {
  const ascii = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) ascii[at] = Math.min(text.charCodeAt(at), WIDE)
  return ascii
}

/** Where the next byte above ASCII is, or the length. Most words of four bytes have none. */
function nextWide(bytes: Uint8Array, words: Int32Array, from: number): number {
  let at = from
  while (at < bytes.length && bytes[at]! < WIDE) {
    if (++at % 4 > 0) continue
    let word = at >> 2
    while (word < words.length && (words[word]! & HIGH_BITS) === 0) word++
    at = word << 2
  }
  return at
}

/** Leaves one `WIDE` for each UTF-16 unit of the characters that take several bytes. */
function narrow(bytes: Uint8Array): void {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2)
  let size = 0
  for (let at = 0; at < bytes.length;) {
    const end = nextWide(bytes, words, at)
    if (end - at > SHORT_RUN) bytes.copyWithin(size, at, end)
    else for (let n = 0; n < end - at; n++) bytes[size + n] = bytes[at + n]!
    size += end - at
    for (at = end; at < bytes.length && bytes[at]! >= WIDE; at++) {
      const byte = bytes[at]!
      if (byte >= 0xc0) bytes[size++] = WIDE
      if (byte >= 0xf0) bytes[size++] = WIDE
    }
  }
}

/** A byte for each place in a text. A loop reads these several times faster than a string. */
export function asciiOf(text: string): Uint8Array {
  if (text.length < SHORT) return copied(text)
  const bytes = utf8(text)
  if (bytes.length > text.length) narrow(bytes)
  return bytes.subarray(0, text.length)
}
