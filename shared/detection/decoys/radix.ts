import { shifted, textRuns } from './text-runs'
import { hexValue, type Span, type View } from './view'

export interface Radix {
  name: string
  /** Bits in a symbol. */
  width: number
  /** Spellings of the symbols, in order of value. */
  alphabets: string[]
  table?: Int8Array
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
const SHARED = `${LETTERS}${LETTERS.toLowerCase()}0123456789`

export const HEX: Radix = {
  name: 'hex',
  width: 4,
  alphabets: ['0123456789abcdef', '0123456789ABCDEF'],
}
export const BASE32: Radix = {
  name: 'base32',
  width: 5,
  alphabets: [`${LETTERS}234567`, LETTERS.toLowerCase()],
}
export const BASE64: Radix = { name: 'base64', width: 6, alphabets: [`${SHARED}+/`] }
/** With base64url in the same pass, at the price of not allowing `-` or `_` as separators. */
export const BASE64_EITHER: Radix = {
  name: 'base64',
  width: 6,
  alphabets: [`${SHARED}+/`, `${SHARED}-_`],
}

const SKIPPED = -1
/** The x of `0x`, which takes back the zero before it. */
const PREFIX = -2
const GZIP_MAGIC = 0x1f8b08
const MIN_GZIP_BYTES = 20

export function tableOf(radix: Radix): Int8Array {
  if (radix.table) return radix.table
  const table = new Int8Array(256).fill(SKIPPED)
  for (const alphabet of radix.alphabets)
    for (let value = 0; value < alphabet.length; value++) table[alphabet.charCodeAt(value)] = value
  if (radix === HEX) table[88] = table[120] = PREFIX
  return (radix.table = table)
}

/** Whether this x follows the zero of `0x`: one that starts a number, or comes a byte after an x. */
function endsPrefix(bytes: Uint8Array, at: number, digitsSinceX: number): boolean {
  return digitsSinceX === 3 || (bytes[at - 1] === 48 && hexValue(bytes[at - 2] ?? 0) < 0)
}

/** Writes the symbols' bits end to end, notes where gzip headers start, and counts the bits. */
function pack(
  bytes: Uint8Array,
  table: Int8Array,
  width: number,
  packed: Uint8Array,
  headers: number[],
): number {
  const spare = width === 5 ? 1 : 0
  let held = 0
  let bits = 0
  for (let at = 0; at < bytes.length; at++) {
    // What is skipped adds no bits, which is quicker than a branch.
    const value = table[bytes[at]!]!
    const kept = ~(value >> 31)
    held = (held << (width & kept)) | (value & kept)
    bits += width & kept
    if (bits > 7) packed[(bits >> 3) - 1] = held >> (bits & 7)
    if (((held >> spare) & kept & 0xffffff) === GZIP_MAGIC && bits >= 24 + spare)
      headers.push(bits - 24 - spare)
  }
  packed[bits >> 3] = held << (8 - (bits & 7))
  return bits
}

/** As `pack`, but leaves out the zero of each `0x`. */
function packHex(
  bytes: Uint8Array,
  table: Int8Array,
  width: number,
  packed: Uint8Array,
  headers: number[],
): number {
  let held = 0
  let bits = 0
  let lastX = -64
  for (let at = 0; at < bytes.length; at++) {
    const value = table[bytes[at]!]!
    if (value === SKIPPED) continue
    if (value === PREFIX) {
      if (
        bits > 0 &&
        bits !== lastX &&
        (held & 15) === 0 &&
        endsPrefix(bytes, at, (bits - lastX) >> 2)
      ) {
        held >>= 4
        bits -= 4
      }
      lastX = bits
      continue
    }
    held = ((held << width) | value) & 0x3fffffff
    bits += width
    if ((bits & 7) < width) packed[(bits >> 3) - 1] = held >> (bits & 7)
    if ((held & 0xffffff) === GZIP_MAGIC && bits >= 24) headers.push(bits - 24)
  }
  packed[bits >> 3] = held << (8 - (bits & 7))
  return bits
}

function symbolOffsets(bytes: Uint8Array, table: Int8Array): Uint32Array {
  const offsets = new Uint32Array(bytes.length)
  let count = 0
  let lastX = -16
  for (let at = 0; at < bytes.length; at++) {
    const value = table[bytes[at]!]!
    if (value >= 0) offsets[count++] = at
    if (value !== PREFIX) continue
    const isAfterZero = count > 0 && count !== lastX && bytes[offsets[count - 1]!] === 48
    if (isAfterZero && endsPrefix(bytes, at, count - lastX)) count--
    lastX = count
  }
  return offsets
}

export interface Member {
  bytes: Uint8Array
  span(): Span
}

export interface Unpacked {
  text: View | undefined
  gzip: Member[]
}

/**
 * Reads all the symbols in the text as one stream, whatever lies between them, and at every
 * alignment. So nothing depends on where an encoded run starts, or on how it is broken up.
 */
export function decodeRadix(
  bytes: Uint8Array,
  radix: Radix,
  shortest: number,
  room: (size: number) => Uint8Array,
): Unpacked | undefined {
  const { width } = radix
  if (bytes.length * width < shortest * 8) return undefined
  const table = tableOf(radix)
  const size = bytes.length + 8
  const packed = room(size * 2)
  const headers: number[] = []
  const bits = (radix === HEX ? packHex : pack)(bytes, table, width, packed, headers)
  if (bits < shortest * 8) return undefined
  const runs = textRuns(packed, bits, width & -width, shortest, packed.subarray(size))
  if (!runs && headers.length === 0) return undefined

  let offsets: Uint32Array | undefined
  const spanOf = (first: number, end: number): Span => {
    offsets ??= symbolOffsets(bytes, table)
    return [offsets[Math.floor(first / width)]!, offsets[Math.ceil(end / width) - 1]! + 1]
  }
  const gzip = headers.flatMap((first, at): Member[] => {
    const end = headers[at + 1] ?? bits
    const length = (end - first) >> 3
    if (length < MIN_GZIP_BYTES) return []
    // Where the stream ends is not known, so it is taken to run on as far as its symbols do.
    let known: Span | undefined
    const span = (): Span => {
      const [start, limit] = spanOf(first, end)
      let stop = spanOf(first, first + MIN_GZIP_BYTES * 8)[1]
      while (stop < limit && (table[bytes[stop]!]! >= 0 || isWrap(bytes, stop))) stop++
      while (bytes[stop] === 61) stop++
      return [start, stop]
    }
    const member = shifted(packed, first >> 3, (first >> 3) + length, first & 7)
    return [{ bytes: member, span: () => (known ??= span()) }]
  })
  const text: View | undefined = runs && {
    bytes: runs.bytes,
    source: (start, end) => spanOf(...runs.source(start, end)),
  }
  return { text, gzip }
}

const isWrap = (bytes: Uint8Array, at: number) => bytes[at] === 10 || bytes[at] === 13
