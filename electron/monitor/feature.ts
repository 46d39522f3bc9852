import type { Handlers } from '#shared/api/dispatch'
import type { BackgroundTask } from './background-task'
import type { Runner } from './runner'
import type { Workspace } from './workspace'

/** What a feature's `index.ts` gives to the list in `features/index.ts`. */
export interface Feature {
  /** Answers the methods in `shared/features/<name>/api.ts`. */
  handlers?: (workspace: Workspace, runner: Runner) => Partial<Handlers>
  /** Runs for as long as a monitor does. */
  task?: new (workspace: Workspace, onChange: () => void) => BackgroundTask
  /** Runs whenever the data folder is opened, before any log is read. */
  onOpen?: (workspace: Workspace) => void
}
