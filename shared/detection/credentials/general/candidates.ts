import type { Confidence } from '#shared/detection/model'
import { standsForSecret } from '../placeholders'
import { isRandom } from '../randomness'
import type { Candidate } from '../rule'

export const endOf = (match: RegExpExecArray) => match.index + match[0].length

export const textBefore = ({ input, index }: RegExpExecArray, length: number) =>
  input.slice(Math.max(0, index - length), index)

/** Reads the group `value`, which ends the match. */
export function judged(judge: (value: string, match: RegExpExecArray) => Confidence | null) {
  return (match: RegExpExecArray): Candidate => {
    const value = match.groups!.value!
    const end = endOf(match)
    return { start: end - value.length, end, confidence: judge(value, match) }
  }
}

/** For a place that holds nothing but a password. */
export function judgePassword(value: string): Confidence | null {
  if (value.length < 3 || standsForSecret(value)) return null
  return isRandom(value, 16) ? 'high' : value.length < 5 ? 'low' : 'medium'
}

/** For a place that holds a token, or a word about one. */
export function judgeToken(value: string): Confidence | null {
  if (!isRandom(value, 8) || standsForSecret(value)) return null
  return value.length < 20 ? 'medium' : 'high'
}

/** A word of a command line, without its quotes. */
export const ARGUMENT = String.raw`(?:\\?["'])?(?<value>(?<=")[^"\r\n]{0,511}[^"\\\r\n]|(?<=')[^'\r\n]{1,512}|(?<!["'])[^\s"'\x60;|]{1,512})`
