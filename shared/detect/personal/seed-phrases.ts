import { wordlist } from '@scure/bip39/wordlists/english.js'
import type { Libraries } from '../libraries'
import type { Found } from '../model'
import { isLetter } from './characters'
import type { PersonalRule } from './rule'

const LENGTHS = [24, 21, 18, 15, 12]
/** The words around a phrase may be on the list too, but not many of them. */
const LONGEST_RUN = 30
/** Twelve words of the right length, found from the end of the first. A number may lead each. */
const RUN = /[a-z]{3}(?:(?:[\s,"'|-]|\\n)(?:[\s\d.,:)"'|#-]|\\n){0,15}[a-z]{3,8}){11}/gi
const NEXT_WORD = /((?:[\s\d.,:)"'|#-]|\\n){0,16})([a-z]+)/iy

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

let listed: Set<string> | undefined

/** The words from a place on, for as long as they are on the list, and where the reading stopped. */
function listedWords(text: string, from: number): { words: Word[]; next: number } {
  listed ??= new Set(wordlist)
  const words: Word[] = []
  let next = (NEXT_WORD.lastIndex = from)
  for (let match; (match = NEXT_WORD.exec(text));) {
    const word = match[2]!.toLowerCase()
    next = NEXT_WORD.lastIndex
    if (!listed.has(word)) break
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

export function findSeedPhrases(text: string, libraries: Libraries): Found[] {
  const found: Found[] = []
  RUN.lastIndex = 0
  for (let run; (run = RUN.exec(text));) {
    let from = run.index
    while (isLetter(text.charCodeAt(from - 1)) && text[from - 2] !== '\\') from--
    const { words, next } = listedWords(text, from)
    RUN.lastIndex = Math.max(next, run.index + 3)
    const whole = words.length <= LONGEST_RUN && phraseIn(words, libraries)
    const spans = whole ? [whole] : linesOf(words).map((line) => phraseIn(line, libraries))
    for (const [start, end] of spans.filter((span) => span !== undefined))
      found.push({
        type: SEED_PHRASE.type,
        start,
        end,
        confidence: 'high',
        value: text.slice(start, end),
      })
  }
  return found
}
