import type { Concern } from './event'

export const CUT_SHORT = ' (and more)'
export const TOO_COMPLEX = 'command_too_complex'

/** A grant covers every call with the same subject, so the subject must say all that the call does. */
export function isGrantable({ rule, subject }: Concern): boolean {
  return rule !== TOO_COMPLEX && !subject.endsWith(CUT_SHORT)
}
