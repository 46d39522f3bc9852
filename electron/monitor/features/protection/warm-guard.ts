import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { logError, logErrors } from '#electron/platform/errors'
import { runFolder, SOCKET_NAME } from '#electron/install/warm-protocol'
import type { BackgroundTask } from '#electron/monitor/background-task'
import type { Workspace } from '#electron/monitor/workspace'
import { PLATFORM } from '#electron/platform/platform'
import { GuardRepair } from '#electron/install/guard-repair'
import { APP_FILES } from '#electron/platform/app-files'

/** A longer path would be cut short without a word. */
const MAX_SOCKET_BYTES = 100
const RETRY_AFTER_FAULT_MS = 30_000

/**
 * Keeps the installed guard running, so that a hook need not start Node. It has a thread of its own,
 * which no import or query can hold up. Hooks work without it, so its faults are nobody's problem.
 */
export class WarmGuard implements BackgroundTask {
  readonly problem = null
  private readonly socket: string
  private readonly repair: GuardRepair
  private worker: Worker | null = null
  private dueAt = 0

  constructor(private readonly workspace: Pick<Workspace, 'folder' | 'env'>) {
    this.repair = new GuardRepair(workspace.env, APP_FILES.guard)
    this.socket = join(runFolder(workspace.folder), SOCKET_NAME)
  }

  poll(): void {
    this.repair.poll()
    const { folder } = this.workspace
    const bundle = join(folder, 'bin', 'guard.cjs')
    const canListen = PLATFORM !== 'windows' && Buffer.byteLength(this.socket) <= MAX_SOCKET_BYTES
    if (this.worker || performance.now() < this.dueAt || !canListen || !existsSync(bundle)) return
    this.worker = new Worker(bundle, {
      env: { PERCH_HOME: folder, PERCH_WARM_BUNDLE: bundle },
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 512 },
    })
      .on('error', (error) => {
        logError('keep the warm guard running', error)
        this.dueAt = performance.now() + RETRY_AFTER_FAULT_MS
      })
      .on('exit', () => {
        logErrors('remove the warm guard’s socket', () => rmSync(this.socket, { force: true }))
        this.worker = null
      })
  }

  async stop(): Promise<void> {
    await this.worker?.terminate()
  }
}
