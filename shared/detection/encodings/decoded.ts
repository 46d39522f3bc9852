/** A stretch of encoded text, decoded. */
export interface Decoded {
  text: string
  /** Where the characters from `start` to `end` are in the encoded text. */
  source(start: number, end: number): [start: number, end: number]
}

/** Reads characters that stand for bytes as UTF-8, if they are that. */
export function fromUtf8(bytes: string): string {
  if (!/[\xc2-\xf4][\x80-\xbf]/.test(bytes) || /[^\0-\xff]/.test(bytes)) return bytes
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)))
}
