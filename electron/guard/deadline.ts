import { runInThisContext } from 'node:vm'
import { codeOf, UserError } from '#shared/util/errors'

/** Well within the hook's own time-out, after which some agents would carry on unchecked. */
export const DEADLINE_MS = 20_000

export class TooSlow extends UserError {}

/** Stops even a loop that never yields, so that hostile text ends in a refusal. */
export function withinDeadline<Result>(work: () => Result, timeout = DEADLINE_MS): Result {
  let result: Result
  Object.assign(globalThis, { perchWork: () => void (result = work()) })
  try {
    runInThisContext('perchWork()', { timeout })
  } catch (error) {
    const isLate = codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
    throw isLate ? new TooSlow(`checking took more than ${timeout / 1000} s`) : error
  }
  return result!
}
