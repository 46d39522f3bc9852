import { sequenceLength } from './unicode'
import type { ViewBuilder } from './view'

/** The byte that starts `shift` bits into `packed[at]`. */
const byteAt = (packed: Uint8Array, at: number, shift: number) =>
  (((packed[at]! << 8) | packed[at + 1]!) >> (8 - shift)) & 255

export function shifted(packed: Uint8Array, start: number, end: number, shift: number): Uint8Array {
  const bytes = new Uint8Array(end - start)
  for (let at = start; at < end; at++) bytes[at - start] = byteAt(packed, at, shift)
  return bytes
}

/** Whether a byte above ASCII belongs to a whole UTF-8 sequence. */
function isInSequence(packed: Uint8Array, at: number, shift: number): boolean {
  let lead = at
  while (lead > 0 && at - lead < 3 && byteAt(packed, lead, shift) >> 6 === 2) lead--
  const end = lead + sequenceLength(byteAt(packed, lead, shift))
  if (end <= at || end >= packed.length) return false
  for (let next = at + 1; next < end; next++)
    if (byteAt(packed, next, shift) >> 6 !== 2) return false
  return true
}

/** NUL counts, for UTF-16, and so does white space. */
const TEXT_CONTROLS = (1 << 0) | (0b11111 << 9)

function isText(packed: Uint8Array, at: number, shift: number): boolean {
  const byte = byteAt(packed, at, shift)
  if (byte >= 0x80) return isInSequence(packed, at, shift)
  return byte >= 32 || ((TEXT_CONTROLS >> byte) & 1) === 1
}

/**
 * Whether the four bytes from `at` could be text, without a branch: no control character, and a
 * continuation byte after each lead byte and after no ASCII.
 */
function mayBeText(packed: Uint8Array, at: number, shift: number): boolean {
  const four =
    (packed[at]! << 24) | (packed[at + 1]! << 16) | (packed[at + 2]! << 8) | packed[at + 3]!
  const word = (four << shift) | (packed[at + 4]! >> (8 - shift))
  const second = word << 1
  const third = word << 2
  const continuation = word & ~second
  const follows = continuation << 8
  const unpaired = ((word & second & ~follows) | (~word & follows)) & 0x80808000
  const overlong = word & second & ~third & (continuation << 16) & 0x80800000
  const control = ~(word | second | third) & (word << 3) & 0x80808080
  return (unpaired | overlong | control) === 0
}

/** Tests the last byte of a would-be run first, so that noise is passed over a run at a time. */
function nextRun(packed: Uint8Array, from: number, end: number, shift: number, shortest: number) {
  let start = from
  let known = from
  while (start + shortest <= end) {
    if (!mayBeText(packed, start + shortest - 4, shift)) {
      start += shortest - 3
      known = start
      continue
    }
    let at = start + shortest - 1
    while (at >= known && isText(packed, at, shift)) at--
    if (at < known) return start
    known = start + shortest
    start = at + 1
  }
  return -1
}

/** Between runs: a letter, so that no value is put together from two of them. */
const BREAK = [32, 122, 32]

/** Adds the stretches that read as text at one alignment, with their source counted in bits. */
export function addTextRuns(
  out: ViewBuilder,
  packed: Uint8Array,
  bits: number,
  shift: number,
  shortest: number,
): void {
  const length = (bits - shift) >> 3
  for (let start = nextRun(packed, 0, length, shift, shortest); start >= 0;) {
    let end = start + shortest
    while (end < length && isText(packed, end, shift)) end++
    const last = end * 8 + shift
    out.add(shifted(packed, start, end, shift), start * 8 + shift, last, 8)
    out.add(BREAK, last - 1, last)
    start = nextRun(packed, end + 1, length, shift, shortest)
  }
}
