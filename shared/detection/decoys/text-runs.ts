import { type View, ViewBuilder } from './view'

export function shifted(packed: Uint8Array, start: number, end: number, shift: number): Uint8Array {
  const bytes = new Uint8Array(end - start)
  for (let at = start; at < end; at++)
    bytes[at - start] = ((packed[at]! << 8) | packed[at + 1]!) >> (8 - shift)
  return bytes
}

/** NUL counts, for UTF-16, and so does white space. */
const TEXT_CONTROLS = (1 << 0) | (0b11111 << 9)

/** Between runs: a letter, so that no value is put together from two of them. */
const BREAK = [32, 122, 32]

/** The bytes that `findStarts` looks at together. No run that is wanted is shorter. */
const STRETCH = 9

/**
 * Lists, by alignment, where `STRETCH` bytes of text may start.
 * Every variable is a mask with a bit for each of sixteen places, so that all alignments are
 * tested at once and noise takes no branch.
 */
function findStarts(
  packed: Uint8Array,
  length: number,
  alignments: number,
  starts: number[][],
): void {
  // In these, the places of the round before lie above the newest sixteen.
  let owesThree = 0
  let owesTwo = 0
  let owesOne = 0
  let bad = -1
  let badInTwo = -1
  let badInFour = -1
  for (let at = 0; at < length; at += 2) {
    const word = (packed[at]! << 16) | (packed[at + 1]! << 8) | packed[at + 2]!
    // The first, second and later bits of the byte that starts at each place.
    const first = word >> 8
    const second = word >> 7
    const third = word >> 6
    const fourth = word >> 5
    const low = ~(word >> 4) & ((word >> 3) | (word >> 2) | (word >> 1))
    const control = ~(first | second | third) & (fourth | low)
    const continuation = first & ~second
    const lead = first & second & 0xffff
    owesThree = (owesThree << 16) | (lead & third & fourth)
    owesTwo = (owesTwo << 16) | (lead & third) | ((owesThree >> 8) & continuation & 0xffff)
    owesOne = (owesOne << 16) | lead | ((owesTwo >> 8) & continuation & 0xffff)
    bad = (bad << 16) | ((((owesOne >> 8) ^ continuation) | control) & 0xffff)
    badInTwo = (badInTwo << 16) | ((bad | (bad >> 8)) & 0xffff)
    const earlier = badInFour >> 16
    badInFour = (badInFour << 16) | ((badInTwo | (badInTwo >> 16)) & 0xffff)
    // Eight good bytes are enough: a run's first can look bad for what comes before it.
    for (let good = ~(badInFour | earlier) & alignments; good !== 0;) {
      const place = Math.clz32(good) - 16
      good ^= 0x8000 >> place
      starts[place & 7]!.push(at - STRETCH + 1 + (place >> 3))
    }
  }
}

/** Writes the runs of text at one alignment to `out`, notes their spans, and counts the bytes. */
function copyRuns(
  packed: Uint8Array,
  length: number,
  starts: number[],
  shift: number,
  shortest: number,
  out: Uint8Array,
  spans: number[],
): number {
  let written = 0
  for (let at = 0, resume = 0; at < starts.length; at++) {
    const start = starts[at]!
    if (start < resume) continue
    let end = start
    for (let next = start, owed = 0; next < length; next++) {
      const byte = (((packed[next]! << 8) | packed[next + 1]!) >> (8 - shift)) & 255
      if (owed > 0) {
        if (byte >> 6 !== 2) break
        owed--
      } else if (byte >= 0x80) {
        if (byte < 0xc2 || byte > 0xf4) break
        owed = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3
      } else if (byte < 32 && ((TEXT_CONTROLS >> byte) & 1) === 0) break
      out[written + next - start] = byte
      if (owed === 0) end = next + 1
    }
    if (end - start >= shortest) {
      spans.push(start * 8 + shift, end * 8 + shift)
      written += end - start
      for (let next = 0; next < BREAK.length; next++) out[written++] = BREAK[next]!
    }
    resume = end + 1
  }
  return written
}

function traced(bytes: Uint8Array, spans: number[]): View {
  const out = new ViewBuilder(bytes.length)
  for (let at = 0; at < spans.length; at += 2) {
    const [first, last] = [spans[at]!, spans[at + 1]!]
    out.add(bytes.subarray(out.length, out.length + (last - first) / 8), first, last, 8)
    out.add(BREAK, last - 1, last)
  }
  return out.build()
}

/**
 * The stretches that read as text, at alignments `step` bits apart, with their source counted in
 * bits. `packed` has two bytes to spare at its end, and `scratch` room for the symbols it came from.
 */
export function textRuns(
  packed: Uint8Array,
  bits: number,
  step: number,
  shortest: number,
  scratch: Uint8Array,
): View | undefined {
  const spans: number[] = []
  const out = new ViewBuilder()
  const starts: number[][] = [[], [], [], [], [], [], [], []]
  findStarts(packed, bits >> 3, step === 1 ? 0xffff : step === 2 ? 0xaaaa : 0x8888, starts)
  for (let shift = 0; shift < 8; shift += step) {
    const here = starts[shift]!
    if (here.length === 0) continue
    const written = copyRuns(packed, (bits - shift) >> 3, here, shift, shortest, scratch, spans)
    out.add(scratch.subarray(0, written), 0, 0)
  }
  if (out.length === 0) return undefined
  const { bytes } = out.build()
  let view: View | undefined
  return { bytes, source: (start, end) => (view ??= traced(bytes, spans)).source(start, end) }
}
