import { describeFileError } from '#shared/util/errors'
import { logErrors, logUnexpected } from '#electron/platform/errors'
import type { BackgroundTask } from '#electron/monitor/background-task'
import type { Workspace } from '#electron/monitor/workspace'
import { settleFutureTimes } from './future-times'
import { finishRebuild } from './rebuild'
import { finishErasing } from '../retention'

/** Looks after the database itself: a rebuild, locks, the disk, the clock and others' commits. */
export class DatabaseMaintenance implements BackgroundTask {
  /** The other tasks wait for this. */
  isRebuilding = true
  private rebuilding: Promise<void> | null = null
  private rebuildProblem: string | null = null
  private seen: string

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {
    this.seen = this.state()
    this.poll()
  }

  get problem(): string | null {
    const { obstacle } = this.workspace.store.health
    if (obstacle) return `Nothing can be stored: ${obstacle}. New lines wait in their logs.`
    return this.isRebuilding ? this.rebuildProblem : null
  }

  poll(): void {
    const { store } = this.workspace
    store.health.poll()
    if (this.isRebuilding) this.rebuild()
    const hasSettled = logErrors('settle future times', () => settleFutureTimes(store))
    const before = this.seen
    this.seen = this.state()
    if (hasSettled || this.seen !== before) this.onChange()
  }

  async stop(): Promise<void> {
    await this.rebuilding
  }

  private state(): string {
    return `${logErrors('look for other programs’ commits', () => this.workspace.store.foreignVersion())} ${this.problem}`
  }

  private rebuild(): void {
    this.rebuilding ??= finishErasing(this.workspace)
      .catch((error: unknown) => logUnexpected('finish an erasure', error))
      .then(() => finishRebuild(this.workspace))
      .then(
        () => void (this.isRebuilding = false),
        (error: unknown) => {
          logUnexpected('rebuild the database', error)
          this.rebuildProblem = `Spikes and watched files are not being checked, since the database’s rebuild is unfinished: ${describeFileError(error)}.`
          this.rebuilding = null
        },
      )
  }
}
