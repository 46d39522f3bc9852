// The ways to carry on after an error. A `task` says what failed, such as "save the session".
import { codeOf, UserError } from '#shared/util/errors'
import { writeDiagnostic } from './diagnostic-log'

/** Text that is written out in the source. The compiler refuses any other, so no input reaches the log. */
type Fixed<Text extends string> = Text &
  (Record<never, never> extends Record<Text, true> ? never : unknown)

/** A file that is not there, a database that another Perch is writing, and work that was cancelled. */
const isRoutine = (error: unknown) =>
  /^(?:ENOENT$|SQLITE_BUSY|ABORT_ERR$)/.test(codeOf(error) ?? '')

/** Notes a fault in the diagnostic log. */
export function logError<Task extends string>(task: Fixed<Task>, error?: unknown): void {
  writeDiagnostic(task, error)
}

/** For a failure that the user is shown. One that explains itself, as bad input does, is not logged. */
export function logUnexpected<Task extends string>(task: Fixed<Task>, error: unknown): void {
  if (!(error instanceof UserError) && !isRoutine(error)) writeDiagnostic(task, error)
}

/** For work that should succeed, but whose failure must stop nothing. */
export function logErrors<Task extends string, Result>(
  task: Fixed<Task>,
  work: () => Result,
): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (!isRoutine(error)) writeDiagnostic(task, error)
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
