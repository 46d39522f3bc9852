import { oneOf, range } from './characters'
import { anchor, bestClue, choice, repeated, sequence, TEXT_END, type Piece } from './pieces'
import { PythonReader, refuse } from './python-reader'

const MAX_PATTERN_LENGTH = 200
/** RE2's own limit. */
const MAX_COPIES = 1000

export interface Pattern {
  /** For RE2. */
  source: string
  /** Every match holds a match of this, which the native engine finds fast. */
  clue: RegExp | null
  /** The most UTF-16 units in a match. */
  reach: number
  crossesLines: boolean
  mayTakeLastNewline: boolean
}

const WHY = 'Perch matches in linear time, so that no text can stall an agent.'
const UNSUPPORTED: [RegExp, string][] = [
  [
    /^\(\?<?[=!]/,
    `Look-around, such as (?=…) or (?<!…), is not supported. ${WHY} Use \\b, or words that raise or lower the confidence.`,
  ],
  [
    /^(?:\(\?P=|\\(?![0-7]{3})[1-9]|\\k<)/,
    `Back-references, such as \\1 or (?P=name), are not supported. ${WHY} Write out each alternative.`,
  ],
  [/^\(\?\(/, `Conditions, such as (?(1)…), are not supported. ${WHY} Use | instead.`],
  [/^\(\?>/, 'Atomic groups, (?>…), are not supported or needed. Use (?:…) instead.'],
]
const COUNT = /^(?:([*+?])|\{(?=[\d,])(\d*)(?:(,)(\d*))?\})([?+]?)/

/** `flags` are Python's letters, such as "im". */
class Translator extends PythonReader {
  ignoresCase = false
  hasTextEnd = false

  alternatives(flags: string): Piece {
    const options: Piece[] = []
    do {
      const pieces: Piece[] = []
      while (this.hasMore(flags)) pieces.push(this.counted(this.atom(flags), flags))
      options.push(sequence(pieces))
    } while (this.take(/^\|/))
    return choice(options)
  }

  private hasMore(flags: string): boolean {
    this.take(flags.includes('x') ? /^(?:\(\?#[^)]*\)|[ \t-\r]|#[^\n]*)*/ : /^(?:\(\?#[^)]*\))*/)
    return /^[^|)]/.test(this.rest)
  }

  private counted(piece: Piece, flags: string): Piece {
    const count = this.hasMore(flags) && this.take(COUNT)
    if (!count) return piece
    const [written, sign, from, comma, to, manner] = count
    if (manner === '+')
      refuse(
        `Possessive repeats, such as ${written}, are not supported or needed. Drop the last +.`,
      )
    const least = sign ? Number(sign === '+') : Number(from)
    const most = sign === '?' ? 1 : to ? Number(to) : sign || comma ? Infinity : least
    if (most < least) refuse(`In ${written}, the smaller number must come first.`)
    const result = repeated(piece, least, most, manner === '?')
    if (result.copies > MAX_COPIES)
      refuse(`A part may repeat at most ${MAX_COPIES} times by count. Use + for more.`)
    return result
  }

  private atom(flags: string): Piece {
    for (const [start, cause] of UNSUPPORTED) if (start.test(this.rest)) refuse(cause)
    if (COUNT.test(this.rest))
      refuse(`${this.rest[0]} has nothing to repeat. Write \\${this.rest[0]} to match the sign.`)
    if (this.take(/^\(/)) return this.group(flags)
    const place = this.take(/^(?:[$^]|\\[AZzbB])/)?.[0]
    if (place) return this.place(place, flags.includes('m'))
    if (this.take(/^\./))
      return flags.includes('s')
        ? oneOf([range(0, 0x10ffff)], false, false)
        : oneOf([range(10)], true, false)

    const [isAscii, ignoresCase] = [flags.includes('a'), flags.includes('i')]
    this.ignoresCase ||= ignoresCase
    const opening = this.take(/^\[\^?/)
    if (opening) return oneOf(this.members(isAscii), opening[0] === '[^', ignoresCase)
    const single = this.single(isAscii)
    return typeof single === 'number'
      ? oneOf([range(single)], false, ignoresCase)
      : oneOf([single], false, false)
  }

  private place(written: string, isMultiline: boolean): Piece {
    if (written === '^') return anchor(isMultiline ? '(?m:^)' : '\\A')
    if (written !== '$') return anchor(written === '\\Z' ? '\\z' : written)
    this.hasTextEnd ||= !isMultiline
    return isMultiline ? anchor('(?m:$)') : TEXT_END
  }

  private group(flags: string): Piece {
    const [, on = '', off = ''] =
      this.take(/^(?:\?([aimsux]*)(?:-([imsx]+))?:|\?P?<[\p{L}_][\p{L}\d_]*>|(?!\?))/u) ??
      refuse(
        /^\?[aimsux]+\)/.test(this.rest)
          ? 'Flags such as (?i) belong at the very start. For one part, write (?i:…).'
          : 'A group that starts with (? must be (?:…), (?P<name>…) or flags such as (?i:…).',
      )
    const inside = this.alternatives((flags + on).replace(/./g, (f) => (off.includes(f) ? '' : f)))
    if (!this.take(/^\)/)) refuse('A ( is never closed. Write \\( to match the bracket itself.')
    return inside
  }
}

/** Translates a Python pattern without loading the engine. A `UserError` says why it cannot. */
export function readPattern(python: string, givenFlags = ''): Pattern {
  const { length } = Array.from(python)
  if (length > MAX_PATTERN_LENGTH)
    refuse(`The pattern has ${length} characters, and the limit is ${MAX_PATTERN_LENGTH}.`)
  if (/\p{Cs}/u.test(python)) refuse('The pattern holds half of a character.')
  if (python.includes('\b'))
    refuse(
      'The pattern holds a backspace, which is what \\b means in JSON. Write \\\\b in the file.',
    )
  const translator = new Translator(python)
  const inlineFlags = translator.take(/^(?:\(\?[aimsux]+\))*/)![0].replace(/\W/g, '')
  const piece = translator.alternatives(givenFlags + inlineFlags)
  if (translator.rest) refuse('A ) closes nothing. Write \\) to match the bracket itself.')
  if (piece.min === 0)
    refuse('The pattern matches empty text. Require at least one character, as with + for *.')
  const clue = bestClue(piece)
  return {
    source: piece.source,
    clue: clue.score > 0 ? new RegExp(clue.source, translator.ignoresCase ? 'giu' : 'gu') : null,
    reach: piece.max * 2,
    crossesLines: piece.crossesLines,
    mayTakeLastNewline: translator.hasTextEnd,
  }
}
