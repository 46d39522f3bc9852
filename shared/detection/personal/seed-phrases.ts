import { wordlist } from '@scure/bip39/wordlists/english.js'
import { WIDE } from '../ascii'
import type { Libraries } from '../libraries'
import type { Found } from '../model'
import { Candidate } from './candidate'
import { isEscape, isLetter } from './characters'
import type { PersonalRule } from './rule'

const LENGTHS = [24, 21, 18, 15, 12]
/** The words around a phrase may be on the list too, but not many of them. */
const LONGEST_RUN = 30
/** Three words of any phrase are still to come this far into it, so the text is only sampled. */
const STRIDE = 32
const THREE_WORDS = /[A-Za-z]{0,9}(?:(?:[\s\d.,:)"'|#-]|\\n){1,16}([A-Za-z]{3,8})){3}(?![A-Za-z(])/y
const NEXT_WORD = /((?:[\s\d.,:)"'|#-]|\\n){0,16})([A-Za-z]+)/y

/** The words on the list that hold a sentence together. A random phrase has hardly any. */
const GRAMMAR =
  'you can this that they there what when where will also use have more only other all any into need must just then over'.split(
    ' ',
  )

const ELEVEN = 'legal winner thank year wave sausage worth useful legal winner thank'

export const SEED_PHRASE: PersonalRule = {
  type: 'seed_phrase',
  examples: {
    yes: [
      `seed phrase: «${ELEVEN} yellow»`,
      `MNEMONIC="«${'abandon '.repeat(23)}art»"`,
      `«${ELEVEN.replaceAll(' ', '\n')}\nyellow»\n`,
      `1. «${ELEVEN.split(' ')
        .map((word, place) => `${word}\n${place + 2}. `)
        .join('')}yellow»`,
    ],
    no: [`${ELEVEN} year`, ELEVEN, 'true, '.repeat(24)],
  },
}

interface Word {
  word: string
  start: number
  end: number
  gap: string
}

/** About as many searches as it takes to build a set, which would slow every start of the guard. */
let searchesLeft = 300
let listed: Set<string> | undefined

function isListed(word: string): boolean {
  if (listed) return listed.has(word)
  if (--searchesLeft === 0) listed = new Set(wordlist)
  let low = 0
  let high = wordlist.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (wordlist[middle]! < word) low = middle + 1
    else high = middle
  }
  return wordlist[low] === word
}

/** The words from a place on, for as long as they are on the list, and where the reading stopped. */
function listedWords(text: string, from: number): { words: Word[]; next: number } {
  const words: Word[] = []
  let next = (NEXT_WORD.lastIndex = from)
  for (let match; (match = NEXT_WORD.exec(text));) {
    const word = match[2]!.toLowerCase()
    next = NEXT_WORD.lastIndex
    if (!isListed(word)) break
    words.push({ word, start: next - word.length, end: next, gap: match[1]! })
    if (text[next] === ':') break
  }
  return { words, next }
}

function isPhrase(stretch: Word[], libraries: Libraries): boolean {
  const words = stretch.map(({ word }) => word)
  const distinct = new Set(words).size
  // Repeats with punctuation between them are data, and alphabetical order is the list itself.
  if (distinct < 2 || (distinct < 7 && stretch.slice(1).some(({ gap }) => gap !== ' ')))
    return false
  if (words.every((word, place) => word > (words[place - 1] ?? ''))) return false
  if (words.filter((word) => GRAMMAR.includes(word)).length > words.length / 4) return false
  return libraries.wallets().isSeedPhrase(words)
}

/** A checksum has as few as four bits, so several stretches may pass. This covers them all. */
function phraseIn(words: Word[], libraries: Libraries): [start: number, end: number] | undefined {
  let start = Infinity
  let end = 0
  for (const length of LENGTHS) {
    for (let first = 0; first + length <= words.length && words.length - length <= 6; first++) {
      const stretch = words.slice(first, first + length)
      if (!isPhrase(stretch, libraries)) continue
      start = Math.min(start, stretch[0]!.start)
      end = Math.max(end, stretch.at(-1)!.end)
    }
  }
  return end > 0 ? [start, end] : undefined
}

/** Splits a run where a line or a quoted string ends. */
function linesOf(words: Word[]): Word[][] {
  const lines: Word[][] = []
  for (const word of words) {
    if (lines.length === 0 || /[\n"\\]/.test(word.gap)) lines.push([])
    lines.at(-1)!.push(word)
  }
  return lines
}

function phrasesIn(text: string, words: Word[], libraries: Libraries): Found[] {
  if (words.length < 12) return []
  const whole = words.length <= LONGEST_RUN && phraseIn(words, libraries)
  const spans = whole ? [whole] : linesOf(words).map((line) => phraseIn(line, libraries))
  return spans
    .filter((span) => span !== undefined)
    .map(([start, end]) => {
      const candidate = new Candidate(text, start, end, libraries)
      // Published test phrases repeat their words. A real one is a leak even in a comment.
      const isSample = new Set(words.map(({ word }) => word)).size < 10 && candidate.isIllustration
      return candidate.found(SEED_PHRASE.type, isSample ? 'low' : 'high')
    })
}

const LETTER = 1
const GAP = 2
/** May part two words, but only the pattern can tell. */
const UNSURE = 3
const KINDS = new Uint8Array(WIDE + 1).fill(LETTER, 65, 91).fill(LETTER, 97, 123).fill(GAP, 48, 58)
for (const mark of ' \t\n\v\f\r.,:)"\'|#-') KINDS[mark.charCodeAt(0)] = GAP
KINDS['\\'.charCodeAt(0)] = KINDS[WIDE] = UNSURE

/** False only where `THREE_WORDS` cannot match, at a fraction of its cost. */
function mayHaveThreeWords(ascii: Uint8Array, from: number): boolean {
  let at = from
  // Letters and gaps by turns: the rest of one word, and three more.
  for (let part = 0; part < 7; part++) {
    const kind = part % 2 === 0 ? LETTER : GAP
    const least = part === 0 ? 0 : kind === GAP ? 1 : 3
    const start = at
    const limit = Math.min(ascii.length, at + (part === 0 ? 9 : kind === GAP ? 16 : 8))
    while (at < limit && KINDS[ascii[at]!] === kind) at++
    if (at < ascii.length && KINDS[ascii[at]!] === UNSURE) return true
    if (at - start < least) return false
  }
  return true
}

export function findSeedPhrases(text: string, ascii: Uint8Array, libraries: Libraries): Found[] {
  const found: Found[] = []
  let read = 0
  for (let sample = 0; sample < text.length; sample = Math.max(sample + STRIDE, read)) {
    if (!mayHaveThreeWords(ascii, sample)) continue
    THREE_WORDS.lastIndex = sample
    const third = THREE_WORDS.exec(text)?.[1]
    if (!third || !isListed(third.toLowerCase())) continue

    const floor = read
    read = Math.max(floor, sample - STRIDE)
    while (read > floor && isLetter(text.charCodeAt(read - 1))) read--
    if (isEscape(text, read)) read++
    while (read <= sample) {
      const { words, next } = listedWords(text, read)
      for (const phrase of phrasesIn(text, words, libraries)) found.push(phrase)
      read = Math.max(next, read + 1)
    }
  }
  return found
}
