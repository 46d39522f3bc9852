import type { Libraries } from '#shared/detection/libraries'
import type { Found } from '#shared/detection/model'
import { Candidate } from '../candidate'
import { followsWord, isAlphanumeric, isDigit, plainPunctuation } from '../characters'
import type { Columns } from '../columns'
import { bestReading, fits, type ShapeRule } from '../rule'

const RUN = /\d[\d ()./\u00a0\u2010-\u2013-]{5,}/g
/** What may stand between two digits of one value. Anything else parts two values. */
const JOINT = /^(?:[ ./\u00a0\u2010-\u2013-]|[ .-]?\(|\)[ .-]?|\) ?\(| [-/] )$/
const EXTENSION = /,? ?(?:x|ext\.?|extension|#) ?\d{1,6}\b/iy
const DATE =
  /(?:^| )(?:(?:19|20)\d\d([-./])[01]?\d\1[0-3]?\d|[0-3]?\d([-./])[0-3]?\d\2(?:19|20)\d\d)(?!\d)/
/** More words than this are a table, in which only a word by itself can be a value. */
const MOST_WORDS = 9

interface Word {
  start: number
  end: number
  digits: number
}

interface Search {
  text: string
  rules: ShapeRule[]
  libraries: Libraries
  columns: Columns
  found: Found[]
}

/** Values made of digits and the punctuation that groups them. */
export function findNumbers(
  text: string,
  rules: ShapeRule[],
  libraries: Libraries,
  columns: Columns,
): Found[] {
  const search: Search = { text, rules, libraries, columns, found: [] }
  RUN.lastIndex = 0
  for (let run; (run = RUN.exec(text));) readRun(search, run.index, RUN.lastIndex)
  return search.found
}

function readRun(search: Search, from: number, to: number): void {
  const { text } = search
  let word: Word = { start: from, end: from, digits: 0 }
  let words = [word]
  for (let place = from; place < to; place++) {
    if (!isDigit(text.charCodeAt(place))) continue
    if (place > word.end) {
      const gap = text.slice(word.end, place)
      const joins = gap === ' ' || gap === '.' || gap === '-' || JOINT.test(gap)
      if (!joins) {
        readWords(search, words)
        words = []
      }
      // A slash after an address starts a prefix length or a path.
      if (!joins || gap.includes(' ') || (gap === '/' && word.end - word.start > word.digits + 2))
        words.push((word = { start: place, end: place, digits: 0 }))
    }
    word.end = place + 1
    word.digits++
  }
  readWords(search, words)
}

/** Takes the longest value that starts at each word: a card may have its expiry date after it. */
function readWords(search: Search, words: Word[]): void {
  const reach = words.length > MOST_WORDS ? 1 : MOST_WORDS
  for (let first = 0; first < words.length; first++) {
    let best: Found | undefined
    let bestLast = first
    for (let last = Math.min(first + reach, words.length) - 1; last >= first; last--) {
      const found = readSpan(search, words, first, last)
      // A card with its security code reads as a doubtful longer card.
      if (!found || (best && (found.type !== best.type || found.confidence === 'low'))) continue
      best = found
      bestLast = last
      if (best.confidence !== 'low' || best.type !== 'credit_card') break
    }
    if (best) search.found.push(best)
    first = bestLast
  }
}

function isShortGroup(word: Word | undefined): boolean {
  return word !== undefined && word.digits < 7 && word.end - word.start === word.digits
}

function readSpan(search: Search, words: Word[], first: number, last: number): Found | undefined {
  const { text } = search
  let digits = 0
  let singles = 0
  for (let index = first; index <= last; index++) {
    digits += words[index]!.digits
    if (words[index]!.digits === 1) singles++
  }
  let { start } = words[first]!
  let { end } = words[last]!
  if (digits < 4 || digits > 19 || singles > 2 || end - start < 7) return undefined

  if (text[start - 1] === '(' && text.slice(start, end).includes(')')) start--
  if (text[start - 1] === '+') start--
  if (text[start] === '+' && text[start - 1] === '(' && text.slice(start, end).includes(')'))
    start--
  if (!startsValue(text, start)) return undefined

  const endsInHour = text[end] === ':' && isDigit(text.charCodeAt(end + 1)) && last > first
  const isBare = end - start === digits
  if (endsInHour || (!isBare && DATE.test(text.slice(start, end)))) return undefined
  if (' ,xXeE#'.includes(text[end] ?? '.')) {
    EXTENSION.lastIndex = end
    if (EXTENSION.test(text)) end = EXTENSION.lastIndex
  }
  if (!endsValue(text, end)) return undefined

  // Part of a row of groups is a value only where a word says so.
  const cutsGroups =
    (isShortGroup(words[first - 1]) &&
      isShortGroup(words[first]) &&
      start === words[first]!.start) ||
    (isShortGroup(words[last]) && isShortGroup(words[last + 1]))
  if (cutsGroups && !/[A-Za-z]{2}/.test(text.slice(Math.max(0, start - 32), start)))
    return undefined

  const written = isBare ? text.slice(start, end) : plainPunctuation(text.slice(start, end))
  let rules = search.rules.filter((rule) => fits(rule, digits) && rule.shape.test(written))
  if (rules.length === 0) return undefined
  const candidate = new Candidate(text, start, end, search.libraries, search.columns)
  if (cutsGroups)
    rules = rules.filter(({ context }) => context && candidate.distanceTo(context) < Infinity)
  return bestReading(candidate, rules)
}

/** Not the tail of a name, a hash, a UUID, a fraction or a time. */
function startsValue(text: string, start: number): boolean {
  if (followsWord(text, start)) return false
  const previous = text[start - 1]
  if (previous === '.' || previous === '-')
    return !followsWord(text, start - 1)
      ? previous === '-'
      : /\b(?:tel|ph|no|nr|fax|mob|phone|ssn)\.?.$/i.test(text.slice(Math.max(0, start - 8), start))
  if (previous === ':') return !isDigit(text.charCodeAt(start - 2))
  // A colour in a style sheet.
  if (previous === '#') return !/: ?#$/.test(text.slice(Math.max(0, start - 3), start))
  return previous !== '$' && previous !== '\\'
}

function endsValue(text: string, end: number): boolean {
  const next = text[end]
  if (isAlphanumeric(text.charCodeAt(end)) || next === '_' || next === '%' || next === '@')
    return false
  if (next !== '-' && next !== '.') return true
  const rest = text.slice(end + 1, end + 8)
  return !isAlphanumeric(rest.charCodeAt(0)) || /^(?:[A-Z][a-z]{2}|fax|office|mobile)/.test(rest)
}
