import type { BackgroundTask } from '#electron/monitor/background-task'
import type { Workspace } from '#electron/monitor/workspace'
import { WordIndex } from '#electron/monitor/query/search/word-index'
import { logUnexpected } from '#electron/platform/errors'

/** Prepares word lists ahead of the first search. A search makes what is missing, so a failure here costs only time. */
export class Indexing implements BackgroundTask {
  readonly problem = null
  private running: Promise<void> | null = null
  private isStopped = false

  constructor(private readonly workspace: Workspace) {}

  poll(): void {
    this.running ??= WordIndex.of(this.workspace.store)
      .complete(() => this.isStopped)
      .catch((error: unknown) => logUnexpected('build the word index', error))
      .finally(() => (this.running = null))
  }

  async stop(): Promise<void> {
    this.isStopped = true
    await this.running
  }
}
