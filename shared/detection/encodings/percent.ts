import { hexValue } from '../decoys/view'
import type { Decoded } from './decoded'

const LONGEST = 2 ** 16
const ESCAPE = /%[\da-f]{2}/gi

const isEscape = (text: string, at: number) =>
  text[at] === '%' &&
  hexValue(text.charCodeAt(at + 1)) >= 0 &&
  hexValue(text.charCodeAt(at + 2)) >= 0

const isInWord = (code: number) => code > 32 && code !== 34 && code !== 39 && code < 127

function decodeWord(text: string, from: number, to: number): Decoded {
  let offsets: number[] | undefined
  return {
    text: text
      .slice(from, to)
      .replace(ESCAPE, (escape) => String.fromCharCode(parseInt(escape.slice(1), 16))),
    source(start, end) {
      if (!offsets) {
        offsets = []
        for (let at = from; at < to; at += isEscape(text, at) ? 3 : 1) offsets.push(at)
      }
      return [offsets[start]!, offsets[end] ?? to]
    },
  }
}

/** The words that have URL escapes in them. */
export function percentTexts(text: string): Decoded[] {
  const found: Decoded[] = []
  let done = 0
  for (let at = text.indexOf('%'); at >= 0; at = text.indexOf('%', Math.max(at + 1, done))) {
    if (!isEscape(text, at)) continue
    let start = at
    while (start > Math.max(done, at - LONGEST) && isInWord(text.charCodeAt(start - 1))) start--
    for (done = at; done < at + LONGEST && isInWord(text.charCodeAt(done));) done++
    found.push(decodeWord(text, start, done))
  }
  return found
}
