import { UserError } from '#shared/util/errors'
import { range, shorthand, type Member } from './characters'

const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 }

export function refuse(cause: string): never {
  throw new UserError(cause)
}

/** Reads the characters, escapes and classes of a Python pattern. */
export class PythonReader {
  constructor(public rest: string) {}

  /** Moves past `start`, a pattern that begins with ^, if it comes next. */
  take(start: RegExp): RegExpExecArray | null {
    const match = start.exec(this.rest)
    if (match) this.rest = this.rest.slice(match[0].length)
    return match
  }

  /** One character, as a code point, or a shorthand such as \d. */
  single(isAscii: boolean): number | Member {
    const numbered = this.take(
      /^\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([0-7]{1,3}))/,
    )
    if (numbered) {
      const code = parseInt(numbered.slice(1).join(''), numbered[4] ? 8 : 16)
      const isCharacter = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)
      return isCharacter ? code : refuse(`${numbered[0]} is not a character.`)
    }
    const [, slash, char = ''] = this.take(/^(\\?)(.?)/su)!
    if (!char) refuse('The pattern ends with a backslash. Write \\\\ to match one.')
    if (!slash || !/[a-z\d]/i.test(char)) return char.codePointAt(0)!
    const known = CONTROLS[char] ?? shorthand(char, isAscii)
    if (known) return known
    if (char === 'N') refuse('\\N{…} is not supported. Type the character itself.')
    if ('xuU'.includes(char)) refuse('\\x needs 2 hexadecimal digits, \\u needs 4 and \\U 8.')
    return refuse(`\\${char} means nothing in a Python pattern. Write \\\\ to match a backslash.`)
  }

  /** The members of a class, from after its [ or [^ to past its ]. */
  members(isAscii: boolean): Member[] {
    const members: Member[] = []
    do {
      if (!this.rest) refuse('A [ is never closed. Write \\[ to match the bracket itself.')
      const first = this.single(isAscii)
      if (this.take(/^-(?=[^\]])/)) {
        const last = this.single(isAscii)
        if (typeof first !== 'number' || typeof last !== 'number' || last < first)
          refuse('A range in [ ] must go from a lower character to a higher. Write \\- for a dash.')
        members.push(range(first, last))
      } else members.push(typeof first === 'number' ? range(first) : first)
    } while (!this.take(/^\]/))
    return members
  }
}
