import type { Retention } from '#shared/features/retention/api'
import { describeFileError } from '#shared/util/errors'
import { HOUR_MS } from '#shared/util/time'
import type { BackgroundTask } from '#electron/monitor/background-task'
import { isDiskFault, isLockout } from '#electron/monitor/db/faults'
import type { Workspace } from '#electron/monitor/workspace'
import { bytesInUse } from './disk'
import { isPruning, prune, Superseded } from './prune'
import { limitOf, readRetention } from './retention'
import { logUnexpected } from '#electron/platform/errors'

/** Starting the window comes first. */
const FIRST_AFTER_MS = 10_000
const BY_AGE_EVERY_MS = HOUR_MS
/** While over the size limit, or after a failure. */
const RETRY_EVERY_MS = 30_000

/** Keeps the data within the user's retention while a monitor runs. */
export class Pruning implements BackgroundTask {
  problem: string | null = null
  private readonly startedAt = Date.now()
  private lastRunAt = -Infinity
  private applied = ''
  /** The last run met a full disk or a lock. Its complaint must not outlast that. */
  private wasObstructed = false
  private running: Promise<void> | null = null
  private readonly abort = new AbortController()

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

  poll(): void {
    if (isPruning(this.workspace) || Math.abs(Date.now() - this.startedAt) < FIRST_AFTER_MS) return
    this.running ??= this.pruneIfDue()
      .catch((error: unknown) => {
        if (this.abort.signal.aborted || error instanceof Superseded) return
        logUnexpected('remove old data', error)
        this.wasObstructed = isLockout(error) || isDiskFault(error)
        this.report(`Old data is not being removed. ${describeFileError(error)}`)
      })
      .finally(() => (this.running = null))
  }

  async stop(): Promise<void> {
    this.abort.abort()
    await this.running
  }

  private isDue(retention: Retention): boolean {
    const waited = Math.abs(Date.now() - this.lastRunAt)
    if (waited >= BY_AGE_EVERY_MS) return true
    if (this.problem !== null && this.applied !== JSON.stringify(retention)) return true
    if (this.wasObstructed && !this.workspace.store.health.obstacle) return true
    if (waited < RETRY_EVERY_MS) return false
    return this.problem !== null || bytesInUse(this.workspace.store) > limitOf(retention)
  }

  private async pruneIfDue(): Promise<void> {
    const retention = readRetention(this.workspace.folder)
    if (!this.isDue(retention)) return
    this.lastRunAt = Date.now()
    this.wasObstructed = false
    this.applied = JSON.stringify(retention)
    const { events, activity, problem } = await prune(this.workspace, 'monitor', {
      signal: this.abort.signal,
    })
    if (events + activity > 0) this.onChange()
    this.report(problem)
  }

  private report(problem: string | null): void {
    if (problem === this.problem) return
    this.problem = problem
    this.onChange()
  }
}
