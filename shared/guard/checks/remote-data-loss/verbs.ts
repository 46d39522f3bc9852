import { UNKNOWN_OUTPUT } from '../../shell/words'
import type { Invocation } from '../../shell/invocations'

/**
 * By stake, then by program (several between spaces): forms between commas, of which the first that
 * fits counts. A form's words are the verbs in their order, and global options may stand around them.
 *
 * - `a|b` is either word, `*` is any part of a name, and `**` is any text at all.
 * - `DELETE` is any usual word for deleting.
 * - `..` is any number of command groups, as in `gcloud compute instances delete`.
 * - `--flag` must be given, `!--flag` must not be, and `!word` must not be among the verbs.
 * - `EVERY` holds when the names come from a listing that nothing narrows.
 * - `~` in front makes the form everyday work, which is only history.
 */
export type VerbTable = Record<string, Record<string, string>>

export interface FormMatch {
  /** The verbs and flags that the form asked for, as they were typed. */
  words: string[]
  /** Where the arguments after the last verb start. */
  rest: number
  isHarmless: boolean
}

const DELETE = 'delete|destroy|remove|rm|del|purge|terminate'
/** What follows one of these is a name, even if it reads like a verb. */
const READS = /^(?:get|list|ls|describe|show|help|set|search)$/
const OTHER_VERB =
  /^(?:create|add|update|deploy|run|exec|ssh|logs|read|find|view|invoke|call|config|completion|publish|send|trigger)$/
const TAKES_VALUE = /^(?:-[Xn]|--(?:method|action|name|namespace|title|label|filter|query|search))$/
const MAX_VERB_POSITION = 40

const isOption = (arg = '') => /^-./.test(arg)
const SWITCH = /^--(?:force|yes|quiet|recursive|all|debug|verbose|no-[a-z-]+)$/
export const mayTakeValue = (arg = '') => isOption(arg) && !arg.includes('=') && !SWITCH.test(arg)

const compiled = new Map<string, RegExp>()

function fits(pattern: string, word: string): boolean {
  let expression = compiled.get(pattern)
  if (!expression) {
    const source = pattern
      .replace(/(?<=^|\|)DELETE(?=$|\|)/, DELETE)
      .replace(/[.+]/g, '\\$&')
      .replace(/\*\*?/g, (stars) => (stars === '*' ? String.raw`[\w:./-]{0,80}` : '[^]*'))
    expression = new RegExp(`^(?:${source})$`, isOption(pattern) ? '' : 'i')
    compiled.set(pattern, expression)
  }
  return expression.test(word)
}

/** The spelling in which the arguments give `pattern`, if they do. */
function given(pattern: string, args: string[]): string | undefined {
  return args
    .flatMap((arg, at) => {
      if (!isOption(arg)) return arg
      if (arg.endsWith('=false')) return []
      const letters = /^-[a-zA-Z]{2,4}$/.test(arg) ? arg.slice(1).split('') : []
      const withValue = arg.includes('=') ? arg : `${arg}=${args[at + 1]}`
      return [arg.split('=')[0]!, withValue, ...letters.map((letter) => `-${letter}`)]
    })
    .find((spelling) => fits(pattern, spelling))
}

/** Where each verb stands. A word behind an option is tried both as a verb and as that option's value. */
function positionsOf(verbs: string[], args: string[], from: number): number[] | null {
  const [verb, ...later] = verbs
  if (verb === undefined) return []
  const direct = verb === '..' ? positionsOf(later, args, from) : null
  if (direct) return direct
  for (let at = from; at < Math.min(args.length, MAX_VERB_POSITION); at++) {
    const arg = args[at]!
    if (isOption(arg) || /^(?:\+|\w+=)/.test(arg)) continue
    if (TAKES_VALUE.test(args[at - 1] ?? '')) continue
    const mayBeValue = mayTakeValue(args[at - 1]) && !READS.test(arg)
    const isOpen = verb === '..' || verb === '*'
    const isVerb = isOpen
      ? /^[a-z][a-z\d:-]{0,40}$/.test(arg) &&
        !READS.test(arg) &&
        (verb === '*' || !OTHER_VERB.test(arg))
      : fits(verb, arg)
    const others = isVerb && positionsOf(verb === '..' ? verbs : later, args, at + 1)
    // What may be an option's value is left out, so that it is never stored.
    if (others) return isOpen && mayBeValue ? others : [at, ...others]
    // A group has been tried with all that follows it.
    if (isVerb && verb === '..') break
    if (!mayBeValue) break
  }
  return null
}

function takesEveryName({ args, substituted }: Pick<Invocation, 'args' | 'substituted'>): boolean {
  const narrows = (source: Invocation) =>
    source.program === 'grep' || source.args.some((arg) => /^(?:--filter|-\w*f$|compose)/.test(arg))
  const lists = (source: Invocation) =>
    source.args.some((arg) => /^(?:ps|ls|list|images|keys|--scan)$/i.test(arg))
  return args.includes(UNKNOWN_OUTPUT) && substituted.some(lists) && !substituted.some(narrows)
}

export function matchForm(
  forms: string,
  command: Pick<Invocation, 'args' | 'substituted'>,
): FormMatch | null {
  const { args } = command
  for (const form of forms.split(',')) {
    const words: string[] = form.match(/[^\s~]+/g) ?? []
    const verbs = words.filter((word) => !/^(?:[-!]|EVERY$)/.test(word))
    const positions = positionsOf(verbs, args, 0)
    if (!positions) continue
    const flags = words.filter(isOption).map((flag) => given(flag, args))
    if (!flags.every((flag) => flag !== undefined)) continue
    const typed = positions.map((at) => args[at]!)
    const refused = words.filter((word) => word.startsWith('!')).map((word) => word.slice(1))
    if (refused.some((word) => given(word, isOption(word) ? args : typed))) continue
    if (words.includes('EVERY') && !takesEveryName(command)) continue
    return {
      words: [...typed, ...flags.map((flag) => flag.replace(/=(?![\w-]+$).*/s, ''))],
      rest: (positions.at(-1) ?? -1) + 1,
      isHarmless: form.includes('~'),
    }
  }
  return null
}
