import { character, type Piece } from './pieces'

/** A member of a character class. `native` may match more than `source` does, and never less. */
export interface Member {
  source: string
  native: string
  /** Roughly how many of the ASCII characters it matches. */
  size: number
  hasNewline: boolean
}

export function range(first: number, last = first): Member {
  const write = (letter: string) =>
    [...new Set([first, last])].map((code) => `\\${letter}{${code.toString(16)}}`).join('-')
  const hasNewline = first <= 10 && last >= 10
  return { source: write('x'), native: write('u'), size: last - first + 1, hasNewline }
}

const WIDE = String.raw`\u{80}-\u{10ffff}`
const ANY = String.raw`\s\S`
const SPACE = String.raw`\t-\r\x1c-\x20\x85\pZ`
const NOT_SPACE = String.raw`\x00-\x08\x0e-\x1b\x21-\x84\x86-\x9f\pL\pM\pN\pP\pS\p{Cf}\p{Co}`
const NOT_WORD = String.raw`\pM\pS\pZ\pC\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}`

/** Python's classes cover every script, and RE2's only ASCII. */
const SHORTHANDS: Record<string, Member> = {
  d: { source: String.raw`\p{Nd}`, native: `0-9${WIDE}`, size: 10, hasNewline: false },
  w: { source: String.raw`\pL\pN_`, native: `\\w${WIDE}`, size: 63, hasNewline: false },
  s: { source: SPACE, native: String.raw`\s\x1c-\x1f\x85`, size: 32, hasNewline: true },
  D: { source: String.raw`\P{Nd}`, native: ANY, size: 128, hasNewline: true },
  W: { source: NOT_WORD, native: ANY, size: 128, hasNewline: true },
  S: { source: NOT_SPACE, native: ANY, size: 128, hasNewline: false },
}

export function shorthand(letter: string, isAscii: boolean): Member | undefined {
  const member = SHORTHANDS[letter]
  return member && isAscii ? { ...member, source: `\\${letter}` } : member
}

export function oneOf(members: Member[], isNegated: boolean, ignoresCase: boolean): Piece {
  const set = `[${isNegated ? '^' : ''}${members.map(({ source }) => source).join('')}]`
  const size = isNegated ? 128 : members.reduce((total, member) => total + member.size, 0)
  const clue = {
    source: `[${isNegated ? ANY : members.map(({ native }) => native).join('')}]`,
    score: Math.max(0, 7 - Math.log2(size)),
  }
  const crossesLines = members.some(({ hasNewline }) => hasNewline) !== isNegated
  return character(ignoresCase ? `(?i:${set})` : set, clue, crossesLines)
}
