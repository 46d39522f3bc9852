// Stored read positions and groups hold these hashes, so their values must never change.
// They tell lines apart quickly; they do not resist an attacker.

const START = 0x811c9dc5 | 0
const PRIME_A = 0x01000193
const PRIME_B = 0x2c1b3c6d

function avalanche(lane: number): number {
  const mixed = Math.imul(lane ^ (lane >>> 16), 0x7feb352d)
  return Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b) ^ (mixed >>> 16)
}

/** Joins two lanes into a whole number from 1 to 2^52, which a double holds exactly. */
function join(a: number, b: number): number {
  return (avalanche(a) >>> 12) * 2 ** 32 + (avalanche(a ^ b) >>> 0) + 1
}

// Each takes in 32 bits. A product carries changes only upwards, so a shift brings them down again.
function stepA(lane: number, word: number): number {
  const mixed = Math.imul(lane ^ word, PRIME_A)
  return mixed ^ (mixed >>> 15)
}
function stepB(lane: number, word: number): number {
  const mixed = Math.imul((lane + word) | 0, PRIME_B)
  return mixed ^ (mixed >>> 13)
}

export const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

export function hashBytes(bytes: DataView, start = 0, end = bytes.byteLength): number {
  let a = START
  let b = end - start
  let at = start
  for (; at + 4 <= end; at += 4) {
    const word = bytes.getInt32(at, true)
    a = stepA(a, word)
    b = stepB(b, word)
  }
  for (; at < end; at++) {
    a = stepA(a, bytes.getUint8(at))
    b = stepB(b, bytes.getUint8(at))
  }
  return join(a, b)
}

/** `numbers` are whole and below 2^53, such as other hashes. */
export function hashText(text: string, numbers: readonly number[] = []): number {
  let a = START
  let b = text.length
  for (let n = 0; n < numbers.length; n++) {
    const low = numbers[n]! | 0
    const high = (numbers[n]! / 2 ** 32) | 0
    a = stepA(stepA(a, low), high)
    b = stepB(stepB(b, low), high)
  }
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at)
    a = stepA(a, unit)
    b = stepB(b, unit)
  }
  return join(a, b)
}
