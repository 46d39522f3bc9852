import { messageOf } from '#shared/util/errors'
import { loadTripwires } from '#electron/state/tripwire-file'
import type { Workspace } from '#electron/monitor/workspace'
import { checkWatch } from './file-watch'
import { checkHooks } from './hook-watch'
import { logUnexpected } from '#electron/platform/errors'

/** A large folder is looked at less often, so that the checks take a small share of the time. */
const REST_PER_WORK = 50

/** Checks watched files and installed hooks against what the database remembers of them. */
export class IntegrityChecks {
  problem: string | null = null
  private running: Promise<void> | null = null
  private dueAt = 0

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

  poll(): void {
    if (performance.now() >= this.dueAt)
      this.running ??= this.run().finally(() => (this.running = null))
  }

  async stop(): Promise<void> {
    await this.running
  }

  async run(): Promise<void> {
    const started = performance.now()
    const before = this.problem
    const armed = () =>
      loadTripwires(this.workspace.folder).watches.filter(({ isPaused }) => !isPaused)
    let hasChanged = false
    try {
      hasChanged = checkHooks(this.workspace)
      for (const watch of armed()) {
        if (
          await checkWatch(this.workspace, watch, () => armed().some(({ id }) => id === watch.id))
        )
          hasChanged = true
      }
      this.problem = null
    } catch (error) {
      logUnexpected('check the watched files', error)
      this.problem = `Watched files are not being checked: ${messageOf(error)}.`
    }
    // A pass that found a change also read and stored it, which says nothing about the next one.
    this.dueAt = hasChanged
      ? 0
      : started + Math.min(30_000, (performance.now() - started) * REST_PER_WORK)
    if (hasChanged || this.problem !== before) this.onChange()
  }
}
