import type { Span } from './view'

const NON_ASCII = /[\x80-\uffff]/
/** Long s and the kelvin sign match an ASCII letter in a pattern; a dotted I grows in lower case. */
const ODD_LETTERS = ['\u017f', '\u212a', '\u0130']

/** Where a value stands as it is, in either letter case. */
export function literalSpans(text: string, value: string): Span[] {
  if (text.length < value.length) return []
  if (NON_ASCII.test(value) || ODD_LETTERS.some((letter) => text.includes(letter))) {
    const pattern = new RegExp(value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu')
    return Array.from(text.matchAll(pattern), (hit) => [hit.index, hit.index + hit[0].length])
  }
  // A pattern that folds case is slow both to compile and to run.
  const lower = text.toLowerCase()
  const wanted = value.toLowerCase()
  const spans: Span[] = []
  for (let at = lower.indexOf(wanted); at >= 0; at = lower.indexOf(wanted, at + wanted.length))
    spans.push([at, at + wanted.length])
  return spans
}
