// The two cheap hashes that choose what is worth a SHA-256. Both are part of the stored format.

export const WINDOW = 8
export const CHECK_LENGTH = 32
export const PROBE_BITS = 16
export const CHECK_BITS = 24

function mix(hash: number, byte: number): number {
  const product = Math.imul(hash ^ byte, 0x9e3779b1)
  return product ^ (product >>> 15)
}

export function keyOf(salt: string): number {
  let key = 1
  for (let at = 0; at < salt.length; at++) key = mix(key, salt.charCodeAt(at))
  return key
}

let classes: Int8Array | undefined

/** Four bits for each significant byte, and -1 for a separator. */
export function classTable(): Int8Array {
  if (classes) return classes
  classes = new Int8Array(256).fill(-1)
  for (let digit = 0; digit < 10; digit++) classes[48 + digit] = 15 - digit
  for (let letter = 0; letter < 26; letter++)
    classes[65 + letter] = classes[97 + letter] = letter % 13
  for (let byte = 128; byte < 256; byte++) classes[byte] = (byte ^ (byte >> 4)) & 15
  return classes
}

/** Takes a window's classes in both orders, so that it is the same for reversed text. */
function probeOf(forward: number, backward: number, key: number): number {
  // The smaller of the two, without a branch.
  const window = backward ^ ((forward ^ backward) & (0 - +(forward < backward)))
  return Math.imul(window ^ key, 0x9e3779b1) >>> (32 - PROBE_BITS)
}

export function probeAt(symbols: Uint8Array, start: number, key: number): number {
  const table = classTable()
  let forward = 0
  let backward = 0
  for (let at = start; at < start + WINDOW; at++) {
    forward = (forward << 4) | table[symbols[at]!]!
    backward = (backward >>> 4) | (table[symbols[at]!]! << 28)
  }
  return probeOf(forward, backward, key)
}

/** Hashes the stretch around a value's window. The value begins at `first` and runs by `step`. */
export function checkOf(
  symbols: Uint8Array,
  first: number,
  step: number,
  at: number,
  length: number,
  key: number,
): number {
  const from = Math.max(0, Math.min(at - (CHECK_LENGTH - WINDOW) / 2, length - CHECK_LENGTH))
  const to = Math.min(length, from + CHECK_LENGTH)
  let hash = key
  for (let next = from; next < to; next++) {
    const symbol = symbols[first + next * step]!
    // A letter and its ROT13 twin count as one, so that one search finds both.
    hash = mix(hash, symbol >= 110 && symbol <= 122 ? symbol - 13 : symbol)
  }
  return hash >>> (32 - CHECK_BITS)
}

/** The middle, since values share their beginnings; or the next place that is not monotonous. */
export function chooseWindow(symbols: Uint8Array): number {
  const places = symbols.length - WINDOW + 1
  const middle = places >> 1
  for (let tried = 0; tried < places; tried++) {
    const at = (middle + tried) % places
    if (new Set(symbols.subarray(at, at + WINDOW)).size > 3) return at
  }
  return middle
}
