// Most of an ordinary text cannot be hex, base32 or an escape. These cut it down to what can.
// The searches use regular expressions, which unlike loops are quick in a process that has just started.
import type { View } from './view'

const GAP = 32
const SIGNIFICANT = 'A-Za-z0-9\\x80-\\xff'
const WRAPPED_BASE64 = '[A-Za-z0-9/+_=\\r\\n-]*'
const MANY_SPANS = 1000

/** For many short spans, a loop is quicker than making subarrays. */
function joinMany(bytes: Uint8Array, spans: number[], out: Uint8Array): number {
  let size = 0
  for (let piece = 0; piece < spans.length; piece += 2) {
    for (let at = spans[piece]!, end = spans[piece + 1]!; at < end; at++) out[size++] = bytes[at]!
    out[size++] = GAP
  }
  return size
}

function join(bytes: Uint8Array, spans: number[]): Uint8Array {
  if (spans.length > MANY_SPANS * 2) {
    const out = new Uint8Array(bytes.length + spans.length / 2)
    return out.subarray(0, joinMany(bytes, spans, out))
  }
  const starts = startsOf(spans)
  const out = new Uint8Array(starts.at(-1)! + spans.at(-1)! - spans.at(-2)! + 1).fill(GAP)
  starts.forEach((to, piece) => out.set(bytes.subarray(spans[piece * 2], spans[piece * 2 + 1]), to))
  return out
}

/** The spans, given as starts and ends, each followed by a gap. */
export function excerpt(bytes: Uint8Array, spans: number[]): View | undefined {
  if (spans.length === 0) return undefined
  let starts: Uint32Array | undefined
  const sourceOf = (at: number): number => {
    starts ??= startsOf(spans)
    let low = 0
    for (let high = starts.length; high - low > 1;) {
      const middle = (low + high) >> 1
      if (starts[middle]! <= at) low = middle
      else high = middle
    }
    return Math.min(spans[low * 2]! + at - starts[low]!, spans[low * 2 + 1]! - 1)
  }
  return {
    bytes: join(bytes, spans),
    source: (start, end) => [sourceOf(start), sourceOf(end - 1) + 1],
  }
}

/** Where each span starts in its excerpt. */
function startsOf(spans: number[]): Uint32Array {
  const starts = new Uint32Array(spans.length / 2)
  for (let piece = 1; piece < starts.length; piece++)
    starts[piece] = starts[piece - 1]! + spans[piece * 2 - 1]! - spans[piece * 2 - 2]! + 1
  return starts
}

/** Of the runs in an excerpt, those with a `-` or `_`. */
export function dashedRuns(runs: string): number[] {
  const spans: number[] = []
  for (const rest = /[_-][^ ]*/g; rest.test(runs);)
    spans.push(runs.lastIndexOf(' ', rest.lastIndex - 1) + 1, rest.lastIndex)
  return spans
}

function append(spans: number[], start: number, end: number): void {
  if (spans.length > 0 && start <= spans.at(-1)!) spans[spans.length - 1] = end
  else spans.push(start, end)
}

/** Where an escape may start, even if it is reversed, in ROT13 or broken up. Not in ` && `. */
export const INTRODUCER = /[%&\\](?<! &(?=&(?![!-\xff]))| &&(?![!-\xff]))/

const patterns = new Map<string, RegExp>()

function patternOf(source: string, flags: string): RegExp {
  let pattern = patterns.get(source)
  if (!pattern) patterns.set(source, (pattern = new RegExp(source, flags)))
  return pattern
}

// What is in reach of a mark: `reach` letters and digits, and the rest of any base64 there.

function reachBack(stretch: string, reach: number): number {
  if (stretch.length <= reach) return stretch.length
  const back = patternOf(
    `(?<=(${WRAPPED_BASE64}(?:[${SIGNIFICANT}][^${SIGNIFICANT}]*){${reach}}))`,
    'y',
  )
  back.lastIndex = stretch.length
  return (back.exec(stretch)?.[1] ?? stretch).length
}

function reachOn(stretch: string, reach: number): number {
  if (stretch.length <= reach) return stretch.length
  const on = patternOf(`^(?:[^${SIGNIFICANT}]*[${SIGNIFICANT}]){${reach}}${WRAPPED_BASE64}`, '')
  return (on.exec(stretch)?.[0] ?? stretch).length
}

/** Around each character that `mark` matches. */
export function nearMarks(text: string, mark: RegExp, reach: number): number[] {
  if (!mark.test(text)) return []
  if (text.length <= reach) return [0, text.length]
  // Marks within reach of each other are taken together. The two limits bound the engine's stack.
  const gap = Math.min(reach, 1024)
  const group = patternOf(`(?:${mark.source})(?:[^]{0,${gap}}(?:${mark.source})){0,64}`, 'g')
  const spans: number[] = []
  let end = 0
  for (let found = group.exec(text); found;) {
    const start = found.index - reachBack(text.slice(end, found.index), reach)
    const last = group.lastIndex - 1
    found = group.exec(text)
    end = last + reachOn(text.slice(last, found?.index), reach)
    append(spans, start, end)
  }
  return spans
}

const DUMP_LINE = 96

/** Around three zeros, which every offset in the first megabyte of a dump has. */
export function nearOffsets(text: string): number[] {
  const spans: number[] = []
  for (let at = text.indexOf('000'); at >= 0; at = text.indexOf('000', at + 1))
    append(spans, Math.max(0, at - DUMP_LINE), Math.min(text.length, at + DUMP_LINE))
  return spans
}
