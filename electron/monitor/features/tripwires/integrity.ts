import type { Watch } from '#shared/detection/tripwires/model'
import { messageOf } from '#shared/util/errors'
import { isInside } from '#shared/util/paths'
import { DirectoryWatcher } from '#electron/platform/directory-watcher'
import { ignoreErrors } from '#electron/platform/errors'
import { loadTripwires } from '#electron/state/tripwire-file'
import type { Workspace } from '#electron/monitor/workspace'
import { checkWatch } from './file-watch'
import { checkHooks } from './hook-watch'
import { logUnexpected } from '#electron/platform/errors'
import { extendAgentWatch } from './agent-watch'

/** A large folder is looked at less often, so that the checks take a small share of the time. */
const REST_PER_WORK = 50
/** The same for checks that a notification asks for. */
const REST_PER_NOTIFIED_WORK = 10
const MAX_REST_MS = 30_000
/** A save often takes several steps, which should be seen as one change. */
const SETTLE_MS = 200

/** Checks watched files and installed hooks against what the database remembers of them. */
export class IntegrityChecks {
  problem: string | null = null
  private running: Promise<void> | null = null
  private hasExtended = false
  private dueAt = 0
  private restedAt = 0
  private notified: NodeJS.Timeout | undefined
  private readonly watcher = new DirectoryWatcher(() => this.onNotification())

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

  poll(): void {
    // The check itself reports a tripwire file that cannot be read.
    if (!this.workspace.env.PERCH_POLL) ignoreErrors(() => this.watchArmedPaths())
    if (performance.now() >= this.dueAt) this.start()
  }

  async stop(): Promise<void> {
    clearTimeout(this.notified)
    await Promise.all([this.watcher.close(), this.running])
  }

  private armed(): Watch[] {
    return loadTripwires(this.workspace.folder).watches.filter(({ isPaused }) => !isPaused)
  }

  private watchArmedPaths(): void {
    this.watcher.watch({
      roots: [...new Set(this.armed().flatMap(({ paths }) => paths))],
      followsLinks: false,
      includes: (path) => !isInside(path, this.workspace.folder),
    })
  }

  private onNotification(): void {
    this.notified ??= setTimeout(
      () => {
        this.notified = undefined
        // A check that is under way may have passed the file already.
        if (this.running) this.onNotification()
        else this.start()
      },
      Math.max(SETTLE_MS, this.restedAt - performance.now()),
    )
  }

  private start(): void {
    this.running ??= this.run().finally(() => (this.running = null))
  }

  async run(): Promise<void> {
    const started = performance.now()
    const before = this.problem
    let hasChanged = false
    try {
      hasChanged = checkHooks(this.workspace)
      if (!this.hasExtended && this.armed().length > 0) await extendAgentWatch(this.workspace)
      this.hasExtended = true
      for (const watch of this.armed()) {
        if (
          await checkWatch(this.workspace, watch, () =>
            this.armed().some(({ id }) => id === watch.id),
          )
        )
          hasChanged = true
      }
      this.problem = null
    } catch (error) {
      logUnexpected('check the watched files', error)
      this.problem = `Watched files are not being checked: ${messageOf(error)}.`
    }
    // A pass that found a change also read and stored it, which says nothing about the next one.
    const cost = performance.now() - started
    this.dueAt = hasChanged ? 0 : started + Math.min(MAX_REST_MS, cost * REST_PER_WORK)
    this.restedAt = started + Math.min(MAX_REST_MS, cost * REST_PER_NOTIFIED_WORK)
    if (hasChanged || this.problem !== before) this.onChange()
  }
}
