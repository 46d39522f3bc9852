// Most of an ordinary text cannot be hex, base32 or an escape. These cut it down to what can.
import { isSignificant } from './unicode'
import { type View, ViewBuilder } from './view'

const FOREIGN = 0
const SEPARATOR = 1
const SYMBOL = 2
const GAP = [32]

export interface Shape {
  /** Ranges, each as its first and last character. */
  symbols: string
  /** Whether any punctuation and space may come between symbols, or only line ends. */
  isLoose: boolean
  /** The symbols that the shortest value takes. */
  shortest: number
  table?: Uint8Array
}

export const BASE64_RUNS: Shape = { symbols: 'AZaz/9++--__==', isLoose: false, shortest: 12 }
export const BASE32_RUNS: Shape = { symbols: 'AZ27', isLoose: true, shortest: 15 }
export const LOWER_BASE32_RUNS: Shape = { symbols: 'az27', isLoose: false, shortest: 15 }
export const HEX_RUNS: Shape = { symbols: '09afAFxxXXuu', isLoose: true, shortest: 18 }
export const ROT13_HEX_RUNS: Shape = { symbols: '09nsNSkkKK', isLoose: true, shortest: 18 }

function tableOf(shape: Shape): Uint8Array {
  if (shape.table) return shape.table
  const table = new Uint8Array(256)
  if (shape.isLoose)
    table.fill(SEPARATOR, 0, 128).fill(FOREIGN, 48, 58).fill(FOREIGN, 65, 91).fill(FOREIGN, 97, 123)
  table[10] = table[13] = SEPARATOR
  for (let at = 0; at < shape.symbols.length; at += 2)
    table.fill(SYMBOL, shape.symbols.charCodeAt(at), shape.symbols.charCodeAt(at + 1) + 1)
  return (shape.table = table)
}

function findRuns(bytes: Uint8Array, table: Uint8Array, shortest: number): number[] {
  const spans: number[] = []
  const { length } = bytes
  // No run that is long enough can be stepped over.
  for (let at = shortest - 1; at < length; at += shortest) {
    if (table[bytes[at]!] === FOREIGN) continue
    let symbols = 0
    let start = at
    for (let kind; start > 0 && (kind = table[bytes[start - 1]!]!) !== FOREIGN; start--)
      symbols += kind >> 1
    for (let kind; at < length && (kind = table[bytes[at]!]!) !== FOREIGN; at++)
      symbols += kind >> 1
    if (symbols >= shortest) spans.push(start, at)
  }
  return spans
}

function excerpt(bytes: Uint8Array, spans: number[]): View | undefined {
  if (spans.length === 0) return undefined
  let size = 0
  for (let at = 0; at < spans.length; at += 2) size += spans[at + 1]! - spans[at]! + 1
  const out = new ViewBuilder(size)
  for (let at = 0; at < spans.length; at += 2) {
    const end = spans[at + 1]!
    out.copy(bytes, spans[at]!, end)
    out.add(GAP, end - 1, end)
  }
  return out.build()
}

export function runsOf(bytes: Uint8Array, shape: Shape): View | undefined {
  if (bytes.length < shape.shortest) return undefined
  return excerpt(bytes, findRuns(bytes, tableOf(shape), shape.shortest))
}

/** Of the runs that `runsOf` gave, those with a `-` or `_`. */
export function dashedRuns(runs: Uint8Array): View | undefined {
  const spans: number[] = []
  let dash = runs.indexOf(45)
  let underscore = runs.indexOf(95)
  while (dash >= 0 || underscore >= 0) {
    const at = dash < 0 || (underscore >= 0 && underscore < dash) ? underscore : dash
    const end = runs.indexOf(GAP[0]!, at)
    spans.push(runs.lastIndexOf(GAP[0]!, at) + 1, end)
    if (dash >= 0 && dash < end) dash = runs.indexOf(45, end)
    if (underscore >= 0 && underscore < end) underscore = runs.indexOf(95, end)
  }
  return excerpt(runs, spans)
}

function append(spans: number[], start: number, end: number): void {
  if (spans.length > 0 && start <= spans.at(-1)!) spans[spans.length - 1] = end
  else spans.push(start, end)
}

const PERCENT = 37
const AMPERSAND = 38
const BACKSLASH = 92

/** Where an escape may start, even if it is reversed, in ROT13 or broken up. */
function findIntroducers(bytes: Uint8Array): number[] {
  const found: number[] = []
  for (const byte of [PERCENT, AMPERSAND, BACKSLASH]) {
    for (let at = bytes.indexOf(byte); at >= 0; at = bytes.indexOf(byte, at + 1)) {
      if (byte === AMPERSAND && isLogicalAnd(bytes, at)) at++
      else found.push(at)
    }
  }
  return found.sort((a, b) => a - b)
}

const isLogicalAnd = (bytes: Uint8Array, at: number) =>
  bytes[at - 1] === 32 && bytes[at + 1] === AMPERSAND && (bytes[at + 2] ?? 0) <= 32

/** Goes past `reach` letters and digits, and on to the end of any base64 there. */
function walk(bytes: Uint8Array, from: number, step: number, limit: number, reach: number): number {
  const table = tableOf(BASE64_RUNS)
  let at = from
  for (let left = reach; at !== limit; at += step) {
    const byte = bytes[at]!
    if (left <= 0 && table[byte] === FOREIGN) break
    if (isSignificant(byte)) left--
  }
  return at
}

export function nearEscapes(bytes: Uint8Array, reach: number): View | undefined {
  const marks = findIntroducers(bytes)
  const spans: number[] = []
  for (let next = 0; next < marks.length; next++) {
    const at = marks[next]!
    const start = walk(bytes, at, -1, (spans.at(-1) ?? 0) - 1, reach) + 1
    append(spans, start, walk(bytes, at, 1, marks[next + 1] ?? bytes.length, reach))
  }
  return excerpt(bytes, spans)
}

const DUMP_LINE = 96

/** Around three zeros, which every offset in the first megabyte of a dump has. */
export function nearOffsets(bytes: Uint8Array): View | undefined {
  const spans: number[] = []
  for (let at = bytes.indexOf(48); at >= 0; at = bytes.indexOf(48, at + 1)) {
    if (bytes[at + 1] === 48 && bytes[at + 2] === 48)
      append(spans, Math.max(0, at - DUMP_LINE), Math.min(bytes.length, at + DUMP_LINE))
  }
  return excerpt(bytes, spans)
}
