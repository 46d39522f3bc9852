import type { Invocation } from '../shell/invocations'
import type { Risk } from './risk-check'

/**
 * Programs, between spaces, and a pattern for their arguments joined by spaces. What the pattern's first group
 * matches goes into the subject, so that group must match only known words.
 */
export type CommandForm = [programs: string, args: RegExp, stake: string]

/** No form needs more than this to be recognised, and it bounds the time that a pattern can take. */
const MAX_ARGUMENTS_LENGTH = 2000

export const ANY_ARGUMENTS = /^/

/** The end of a subject, for a command that does not run on this machine. */
export function whereOf(invocation: Invocation | null | undefined): string {
  const place = invocation?.remote?.place
  if (!place) return ''
  return /^[\w .:-]{1,100}$/.test(place) ? ` on ${place}` : ' on another host'
}

/** A program's name, unless the word in its place is no plain name. */
export const nameOf = ({ program }: Invocation) =>
  /^[\w.+-]{1,60}$/.test(program) ? program : 'the shell'

export const hostName = (host: string | null | undefined) => host ?? 'an unknown host'

export function risksOfForms(forms: CommandForm[], commands: Invocation[]): Risk[] {
  return commands.flatMap((command) => {
    if (command.remote?.isDisposable) return []
    const name = ` ${command.program.toLowerCase()} `
    for (const [programs, pattern, stake] of forms) {
      if (!` ${programs} `.includes(name)) continue
      const match = pattern.exec(command.args.join(' ').slice(0, MAX_ARGUMENTS_LENGTH))
      if (!match) continue
      return { subject: `${nameOf(command)} ${match[1] ?? ''}`.trim() + whereOf(command), stake }
    }
    return []
  })
}
