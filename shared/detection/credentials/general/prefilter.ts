import { isRandom } from '../randomness'
import { isConstantCase, kindOfName, type NameKind } from './names'

// This runs for every `key` and `token` in a hook's payload, where compiling a pattern costs more
// than the whole scan, so it reads characters by hand.

const REACH = 200
const BREAKS = '"\'`()[]{}<>,;\\'

const isDigit = (code: number) => code >= 48 && code <= 57
const isLetter = (code: number) => (code | 32) >= 97 && (code | 32) <= 122

const isNamePart = (code: number) =>
  isLetter(code) || isDigit(code) || code === 95 || code === 45 || code === 46

export interface Name {
  name: string
  kind: NameKind
  start: number
}

/** The name around a keyword, if it is a secret's. */
export function nameAt(text: string, index: number): Name | null {
  let start = index
  let end = index
  while (end <= index + 48 && isNamePart(text.charCodeAt(end))) end++
  if (end > index + 48) return null
  while (start > index - 64 && isNamePart(text.charCodeAt(start - 1))) start--
  if (text[start - 1] === '\\' && start < index) start++
  const name = text.slice(start, end)
  // In "API key" and "public key", the word before belongs to the name.
  let first = start
  if (text[start - 1] === ' ' && name.toLowerCase() === 'key')
    for (first--; first > start - 16 && isLetter(text.charCodeAt(first - 1));) first--
  const kind = kindOfName(text.slice(first, end))
  return kind && { name, kind, start }
}

/** What follows the name of a parameter or an argument. */
const NO_VALUE = [
  ')',
  ';',
  ', ',
  ': string)',
  ': string,',
  ': string;',
  ': string\n',
  ': str,',
  ': str)',
]

/** Whether this line or the next has a word that could be a secret of this kind. */
export function mayHoldSecret(text: string, { name, kind, start: nameStart }: Name): boolean {
  const from = nameStart + name.length
  if (kind === 'password')
    return text[nameStart - 1] === ':' || !NO_VALUE.some((next) => text.startsWith(next, from))
  if (text[from] === '=' && isConstantCase(name.replace('-', ''))) return true
  const shortest = kind === 'hint' ? 12 : 7
  const limit = Math.min(text.length, from + REACH)
  let start = from
  let lines = 0
  let hasDigit = false
  for (let at = from; at <= limit && lines < 2; at++) {
    const code = at < limit ? text.charCodeAt(at) : 0
    if (isDigit(code)) hasDigit = true
    else if (!isLetter(code) && (code <= 32 || BREAKS.includes(text[at]!))) {
      const length = at - start
      if (length >= REACH / 2) return true
      if (length >= shortest && (hasDigit || (length >= 16 && isRandom(text.slice(start, at), 16))))
        return true
      if (code === 10) lines++
      start = at + 1
      hasDigit = false
    }
  }
  return false
}
