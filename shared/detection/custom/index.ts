import { passesAba, passesLuhn, passesMod97 } from '../checksums'
import type { Libraries } from '../libraries'
import { CONFIDENCES, type Confidence, type Found } from '../model'
import { regionsFor } from './regions'
import type { CustomRule } from './rule'
import type { Pattern } from './pattern'

export type { CustomRule }

const digitsOf = (value: string) => value.replace(/\D/g, '')
const CHECKS = {
  luhn: (value: string) => passesLuhn(digitsOf(value)),
  aba: (value: string) => passesAba(digitsOf(value)),
  mod97: passesMod97,
}

const MAX_CONTEXT_LENGTH = 4096
const LONG_WORD = 64
const SHORT_TEXT = 20_000

/**
 * Each search is linear, but one such as `a.*b|a` can read to the end for every match. A rule stops
 * after this long, which is many times what a single pass takes.
 */
const allowedMs = (text: string) => 1000 + text.length / 100

function confidenceAt(text: string, start: number, end: number, rule: CustomRule): Confidence {
  const { contextWords, negativeWords, contextWindow, confidence } = rule
  if (contextWindow === 0 || contextWords.length + negativeWords.length === 0) return confidence
  const reach = Math.min(MAX_CONTEXT_LENGTH, (contextWindow + 2) * LONG_WORD)
  const wordsIn = (from: number, to: number) =>
    text.slice(Math.max(0, from), to).trim().split(/\s+/)
  const nearby = [
    wordsIn(start - reach, start).slice(-contextWindow),
    wordsIn(end, end + reach).slice(0, contextWindow),
  ].map((words) => words.join(' ').toLowerCase())
  const isNear = (word: string) => nearby.some((side) => side.includes(word))
  const shift = Number(negativeWords.some(isNear)) - Number(contextWords.some(isNear))
  return CONFIDENCES[CONFIDENCES.indexOf(confidence) + shift] ?? confidence
}

function usablePattern(rule: CustomRule): Pattern | null {
  try {
    return rule.pattern()
  } catch {
    return null
  }
}

function* findByRule(text: string, rule: CustomRule, libraries: Libraries): Generator<Found> {
  const { name, lead, validator } = rule
  // Outside ASCII, letter case has more ways to match than lower-casing shows.
  if (
    text.length < SHORT_TEXT &&
    !text.toLowerCase().includes(lead) &&
    !/[\u0080-\uffff]/.test(text)
  )
    return
  const pattern = usablePattern(rule)
  if (!pattern) return
  const deadline = Date.now() + allowedMs(text)
  for (const [from = 0, to] of regionsFor(pattern, text)) {
    for (const span of libraries.regex().spansOf(pattern.source, text.slice(from, to))) {
      const start = from + span[0]
      let end = from + span[1]
      if (pattern.mayTakeLastNewline && end === text.length && text.endsWith('\n')) end--
      const value = text.slice(start, end)
      if (value && (!validator || CHECKS[validator](value)))
        yield {
          type: name,
          class: rule.class,
          start,
          end,
          value,
          confidence: confidenceAt(text, start, end, rule),
        }
      if (Date.now() > deadline) return
    }
  }
}

/** Rules may share a name, and then report a value once. */
export function findCustom(text: string, rules: CustomRule[], libraries: Libraries): Found[] {
  const all = rules.flatMap((rule) => [...findByRule(text, rule, libraries)])
  return [...new Map(all.map((one) => [`${one.type} ${one.start} ${one.end}`, one])).values()]
}
