import { utf8 } from '../matching/unicode'

/** Stands for every character above ASCII. */
export const WIDE = 128
/** Below this, a loop is quicker than a call to the encoder. */
const SHORT = 512

function copied(text: string): Uint8Array {
  const ascii = new Uint8Array(text.length)
  for (let at = 0; at < text.length; at++) ascii[at] = Math.min(text.charCodeAt(at), WIDE)
  return ascii
}

function narrow(bytes: Uint8Array): void {
  let size = 0
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!
    if (byte < WIDE) bytes[size++] = byte
    else if (byte >= 0xc0) bytes[size++] = WIDE
    if (byte >= 0xf0) bytes[size++] = WIDE
  }
}

/** A byte for each place in a text. A loop reads these several times faster than a string. */
export function asciiOf(text: string): Uint8Array {
  if (text.length < SHORT) return copied(text)
  const bytes = utf8(text)
  if (bytes.length > text.length) narrow(bytes)
  return bytes.subarray(0, text.length)
}
