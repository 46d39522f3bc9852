import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { logError, logErrors } from '#electron/platform/errors'
import { LANES, runFolder } from '#electron/install/warm-protocol'
import type { BackgroundTask } from '#electron/monitor/background-task'
import type { Workspace } from '#electron/monitor/workspace'
import { PLATFORM } from '#electron/platform/platform'
import { GuardRepair } from '#electron/install/guard-repair'
import { APP_FILES } from '#electron/platform/app-files'

/** A longer path would be cut short without a word. */
const MAX_SOCKET_BYTES = 100
const RETRY_AFTER_FAULT_MS = 30_000

/**
 * Keeps the installed guard running, so that a hook need not start Node. It has threads of its own,
 * which no import or query can hold up. Hooks work without it, so its faults are nobody's problem.
 */
export class WarmGuard implements BackgroundTask {
  readonly problem = null
  private readonly repair: GuardRepair
  /** By lane. */
  private readonly workers = new Map<string, Worker>()
  private dueAt = 0

  constructor(private readonly workspace: Pick<Workspace, 'folder' | 'env'>) {
    this.repair = new GuardRepair(workspace.env, APP_FILES.guard)
  }

  poll(): void {
    this.repair.poll()
    if (PLATFORM === 'windows' || performance.now() < this.dueAt) return
    for (const [lane, { socket }] of Object.entries(LANES))
      if (!this.workers.has(lane)) this.start(lane, join(runFolder(this.workspace.folder), socket))
  }

  async stop(): Promise<void> {
    await Promise.all(Array.from(this.workers.values(), (worker) => worker.terminate()))
  }

  private start(lane: string, socket: string): void {
    const { folder } = this.workspace
    const bundle = join(folder, 'bin', 'guard.cjs')
    if (Buffer.byteLength(socket) > MAX_SOCKET_BYTES || !existsSync(bundle)) return
    const worker = new Worker(bundle, {
      env: { PERCH_HOME: folder, PERCH_WARM_BUNDLE: bundle, PERCH_WARM_LANE: lane },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 512 },
    })
      .on('error', (error) => {
        logError('keep the warm guard running', error)
        this.dueAt = performance.now() + RETRY_AFTER_FAULT_MS
      })
      .on('exit', () => {
        logErrors('remove the warm guard’s socket', () => rmSync(socket, { force: true }))
        this.workers.delete(lane)
      })
    this.workers.set(lane, worker)
  }
}
