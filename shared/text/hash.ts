// Stored read positions hold these hashes, so their values must never change.
// They tell lines apart quickly; they do not resist an attacker.

const PRIME_A = 0x01000193
const PRIME_B = 0x2c1b3c6d
const NEWLINE = 0x0a

function avalanche(lane: number): number {
  const mixed = Math.imul(lane ^ (lane >>> 16), 0x7feb352d)
  return Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) ^ (mixed >>> 16)
}

/** Joins two lanes into a whole number from 1 to 2^52, which a double holds exactly. */
function join(a: number, b: number): number {
  return (avalanche(a) >>> 12) * 2 ** 32 + (avalanche(a ^ b) >>> 0) + 1
}

export function hashBytes(bytes: Uint8Array, start: number, end: number): number {
  let a = 0x811c9dc5 | 0
  let b = end - start
  for (let at = start; at < end; at++) {
    const byte = bytes[at]!
    a = Math.imul(a ^ byte, PRIME_A)
    b = Math.imul((b >>> 27) + (b << 5) + byte, PRIME_B)
  }
  return join(a, b)
}

/** Several texts hash as if they were joined by newlines, without the cost of joining them. */
export function hashText(...texts: string[]): number {
  let a = 0x811c9dc5 | 0
  let b = texts.reduce((length, text) => length + text.length, texts.length - 1)
  for (let n = 0; n < texts.length; n++) {
    const text = texts[n]!
    for (let at = n === 0 ? 0 : -1; at < text.length; at++) {
      const unit = at < 0 ? NEWLINE : text.charCodeAt(at)
      a = Math.imul(a ^ unit, PRIME_A)
      b = Math.imul((b >>> 27) + (b << 5) + unit, PRIME_B)
    }
  }
  return join(a, b)
}
