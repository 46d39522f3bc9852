import { BASE64_EITHER, tableOf } from '../decoys/radix'
import { asciiOf } from '../ascii'
import type { Decoded } from './decoded'

const BACKSLASH = 92
const PERCENT = 37
const SHORTEST = 16
const LONGEST = 2 ** 20
const SHORTEST_WRAPPED = 40
const LINE_BREAK = /(?:\r?\n|(?:\\r)?\\n)(?: {0,8}\d{1,7}[→\t])?[ \t]{0,40}/y

/** To one character a byte. Takes both alphabets, and leaves out what is in neither. */
export function decodeBase64(encoded: string): string {
  const symbols = encoded
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^A-Za-z\d+/]/g, '')
  return atob(symbols.length % 4 === 1 ? symbols.slice(0, -1) : symbols)
}

function endOfRun(table: Int8Array, ascii: Uint8Array, at: number): number {
  while (at < ascii.length && table[ascii[at]!]! >= 0) at++
  return at
}

/** Whether the first symbols spell UTF-8 text, which those of images, hashes and names do not. */
function startsAsText(table: Int8Array, ascii: Uint8Array, start: number, end: number): boolean {
  let held = 0
  let bits = 0
  let owed = 0
  for (let at = start; at < Math.min(end, start + 32); at++) {
    held = (held << 6) | table[ascii[at]!]!
    if ((bits += 6) < 8) continue
    const byte = (held >> (bits -= 8)) & 255
    if (owed > 0) {
      if (byte >> 6 !== 2) return false
      owed--
    } else if (byte >= 0xc2 && byte <= 0xf4) owed = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3
    else if (byte > 126 || (byte < 32 && byte !== 9 && byte !== 10 && byte !== 13)) return false
  }
  return true
}

/** The encoding can begin after an escape, a prefix or a part of a path. */
function startOfText(table: Int8Array, ascii: Uint8Array, run: number, end: number): number {
  const before = run > 0 ? ascii[run - 1] : 0
  if (before === BACKSLASH) run++
  else if (before === PERCENT) run += 2
  for (let at = run; at <= Math.min(end - SHORTEST, run + 64); at++) {
    const canStart = at === run || table[ascii[at - 1]!]! >= 62
    if (canStart && startsAsText(table, ascii, at, end)) return at
  }
  return -1
}

/** A wrapped text goes on for as long as its lines are full. */
function linesFrom(table: Int8Array, text: string, ascii: Uint8Array, start: number, end: number) {
  const width = end - start
  const lines: [start: number, end: number][] = [[start, end]]
  while (width >= SHORTEST_WRAPPED && end - start === width && lines.length * width < LONGEST) {
    LINE_BREAK.lastIndex = end
    if (!LINE_BREAK.test(text)) break
    start = LINE_BREAK.lastIndex
    end = endOfRun(table, ascii, start)
    if (end === start || end - start > width || text[end] === ':') break
    lines.push([start, end])
  }
  return lines
}

function decodeLines(text: string, lines: [number, number][]): Decoded {
  const symbols = lines.map(([start, end]) => text.slice(start, end)).join('')
  const width = lines[0]![1] - lines[0]![0]
  const offsetOf = (symbol: number) => lines[Math.floor(symbol / width)]![0] + (symbol % width)
  return {
    text: decodeBase64(symbols.slice(0, LONGEST)),
    source(start, end) {
      const last = Math.min(Math.ceil(end / 3) * 4, symbols.length) - 1
      let stop = offsetOf(last) + 1
      for (let n = 0; n < 2 && text[stop] === '='; n++) stop++
      return [offsetOf(Math.floor(start / 3) * 4), stop]
    },
  }
}

/** Looks backwards from where the shortest run would end, which skips most characters. */
function nextRun(table: Int8Array, ascii: Uint8Array, from: number): number {
  for (let run = from; run + SHORTEST <= ascii.length;) {
    let at = run + SHORTEST - 1
    while (at >= run && table[ascii[at]!]! >= 0) at--
    if (at < run) return run
    run = at + 1
  }
  return -1
}

/** The stretches of base64 that hold text. */
export function base64Texts(text: string, ascii = asciiOf(text)): Decoded[] {
  const table = tableOf(BASE64_EITHER)
  const found: Decoded[] = []
  for (let run = nextRun(table, ascii, 0); run >= 0;) {
    let end = endOfRun(table, ascii, run + SHORTEST)
    const start = startOfText(table, ascii, run, end)
    if (start >= 0) {
      const lines = linesFrom(table, text, ascii, start, end)
      found.push(decodeLines(text, lines))
      end = lines.at(-1)![1]
    }
    run = nextRun(table, ascii, end + 1)
  }
  return found
}
