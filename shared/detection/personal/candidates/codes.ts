import type { Libraries } from '#shared/detection/libraries'
import type { Found } from '#shared/detection/model'
import { Candidate } from '../candidate'
import { isAlphanumeric, isEscape } from '../characters'
import type { Columns } from '../columns'
import { bestReading, fits, type ShapeRule } from '../rule'

/** Where letters meet digits, which ordinary words and most names in code never have. */
const MIXED = /[A-Za-z]\d|\d[A-Za-z]|[A-Z][A-Z] \d\d/g

/** Values that start with a word of letters and digits. */
export function findCodes(
  text: string,
  ascii: Uint8Array,
  rules: ShapeRule[],
  libraries: Libraries,
  columns: Columns,
): Found[] {
  const found: Found[] = []
  let end = 0
  for (MIXED.lastIndex = 0; MIXED.test(text); MIXED.lastIndex = end) {
    let start = MIXED.lastIndex - (text[MIXED.lastIndex - 3] === ' ' && isSpaced(text) ? 5 : 2)
    end = start
    while (start > 0 && isAlphanumeric(ascii[start - 1]!)) start--
    while (end < ascii.length && isAlphanumeric(ascii[end]!)) end++
    if (isEscape(text, start)) start++
    // Inside base64 or a longer name.
    if (text[start - 1] === '+' || text[start - 1] === '_' || text[end] === '_') continue

    for (const rule of rules) {
      if (!fits(rule, end - start) || (rule.gate && !matchesAt(rule.gate, text, start))) continue
      if (!matchesAt(rule.shape, text, start)) continue
      const candidate = new Candidate(text, start, rule.shape.lastIndex, libraries, columns)
      const reading = bestReading(candidate, [rule])
      if (!reading) continue
      found.push(reading)
      end = Math.max(end, reading.end)
      break
    }
  }
  return found
}

function matchesAt(pattern: RegExp, text: string, place: number): boolean {
  pattern.lastIndex = place
  return pattern.test(text)
}

/** Whether the last match was letters, a space and two digits. */
function isSpaced(text: string): boolean {
  return text.charAt(MIXED.lastIndex - 2) <= '9' && text.charAt(MIXED.lastIndex - 1) <= '9'
}
