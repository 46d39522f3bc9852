import type { Libraries } from '#shared/detection/libraries'
import type { Found } from '#shared/detection/model'
import { Candidate } from '../candidate'
import { followsWord, isAlphanumeric, isEscape } from '../characters'
import { bestReading, fits, type ShapeRule } from '../rule'

/** From the first separator on. The first group is found by looking back. */
const TAIL =
  /:[\da-f]{0,4}:[\da-f:.]*|-[\da-f]{2}-[\da-f]{2}-[\da-f-]*|\.[\da-f]{4}\.[\da-f][\da-f.]*/gi

/** Groups of hexadecimal digits: IPv6 and MAC addresses. */
export function findHexGroups(text: string, rules: ShapeRule[], libraries: Libraries): Found[] {
  const found: Found[] = []
  TAIL.lastIndex = 0
  for (let tail; (tail = TAIL.exec(text));) {
    let start = tail.index
    let end = TAIL.lastIndex
    // Shorter tails are times and paths in code.
    if (end - start < 7 || isAlphanumeric(text.charCodeAt(end))) continue
    while (tail.index - start < 5 && isAlphanumeric(text.charCodeAt(start - 1))) start--
    if (isEscape(text, start)) start++
    // A label and its colon, as in "addr:fe80::1".
    if (/[g-z]/i.test(text.slice(start, tail.index))) start = tail.index + 1
    if (followsWord(text, start)) continue
    if (/[^:][:.]$/.test(text.slice(end - 2, end))) end--

    const candidate = new Candidate(text, start, end, libraries)
    const reading = bestReading(
      candidate,
      rules.filter((rule) => fits(rule, end - start) && rule.shape.test(candidate.value)),
    )
    if (reading) found.push(reading)
  }
  return found
}
