import { isMonitorRunning } from '#electron/monitor/lock'
import { ownLogs } from '#electron/monitor/ingest/own-logs'
import { listSources } from '#electron/monitor/ingest/source-list'
import { Tailer } from '#electron/monitor/ingest/tailer'
import type { Workspace } from '#electron/monitor/workspace'

/**
 * Reads the watched logs while no monitor does. It does not take the monitor's lock, so the window
 * can still open; lines are stored once even while both read.
 */
export class FallbackTailer {
  private tailer: Tailer | null = null
  private problem: string | null = null

  constructor(
    private readonly workspace: Workspace,
    private readonly onNotice: (text: string) => void,
  ) {}

  async poll(): Promise<void> {
    const { env, folder, store, settings } = this.workspace
    if (isMonitorRunning(folder)) {
      if (this.tailer) this.onNotice('A monitor has started, and reads the logs from now on.')
      return this.stop()
    }
    if (!this.tailer) {
      this.onNotice(
        'No monitor is running, so this command reads the logs. Spikes and changes to watched files are noticed only while `perch` or `perch serve` runs.',
      )
      this.tailer = new Tailer(store, {
        always: [ownLogs(store)],
        sources: () => listSources(env, settings.read()),
        useNotifications: !env.PERCH_POLL,
        onChange() {},
      })
    }
    this.tailer.poll()
    const { problem } = this.tailer
    if (problem && problem !== this.problem) this.onNotice(problem)
    this.problem = problem
  }

  async stop(): Promise<void> {
    await this.tailer?.stop()
    this.tailer = null
  }
}
