// The ways to carry on after an error.
import { codeOf } from '#shared/util/errors'
import { writeDiagnostic } from './diagnostic-log'

/** Text that is written out in the source. The compiler refuses any other, so no input reaches the log. */
type Fixed<Text extends string> = Record<never, never> extends Record<Text, true> ? never : Text

/** Notes a fault in the diagnostic log. `task` says what failed, such as "save the session". */
export function logError<Task extends string>(task: Task & Fixed<Task>, error?: unknown): void {
  writeDiagnostic(task, error)
}

/** For work that should succeed, but whose failure must stop nothing. A missing file is no fault. */
export function logErrors<Task extends string, Result>(
  task: Task & Fixed<Task>,
  work: () => Result,
): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') writeDiagnostic(task, error)
    return undefined
  }
}

/** For work whose failure is an ordinary answer, such as parsing text that may not be JSON. */
export function ignoreErrors<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
