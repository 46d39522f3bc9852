import { findPossibleCredentials } from './credentials/find-credentials'
import { findDecoded } from './encodings'
import { percentTexts } from './encodings/percent'
import { terminalReadings } from './encodings/terminal'
import { findThroughEscapes } from './encodings/through-escapes'
import type { Found } from './model'

export const MASK = '••'

/** First two and last two characters; nothing at all of a value short enough to guess from them. */
export function maskValue(value: string): string {
  if (!/[\ud800-\udfff]/.test(value))
    return value.length < 8 ? MASK : value.slice(0, 2) + MASK + value.slice(-2)
  const chars = Array.from(value)
  return chars.length < 8 ? MASK : `${chars.slice(0, 2).join('')}${MASK}${chars.slice(-2).join('')}`
}

function findPossible(text: string): Found[] {
  const hits = findPossibleCredentials(text)
  if (text.includes('%')) hits.push(...findDecoded(percentTexts(text), findPossibleCredentials))
  return hits
}

/** Masks everything that is, or could be a part of, a credential. */
export function maskCredentials(text: string): string {
  const readings = terminalReadings(text)
  const hits = readings ? findThroughEscapes(readings, findPossible) : findPossible(text)
  let masked = ''
  let done = 0
  for (const { type, start, end } of hits.sort((a, b) => a.start - b.start)) {
    const isQuoted =
      type === 'generic_secret' && /^(?:""|'')$/.test(`${text[start - 1]}${text[end]}`)
    const quote = isQuoted ? 1 : 0
    if (start >= done) masked += text.slice(done, Math.max(done, start - quote)) + MASK
    done = Math.max(done, end + quote)
  }
  return masked + text.slice(done)
}
