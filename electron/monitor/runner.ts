import type { SourceHealth } from './db/watched'
import type { Jobs } from './jobs'

/** What handlers need from whoever runs them: the monitor, or a command on its own. */
export interface Runner {
  jobs: Jobs
  health(path: string): SourceHealth | undefined
  problem(): string | null
  onChange(): void
  onSourcesChanged(): void
}
