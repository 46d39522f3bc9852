import type { Environment } from '../platform/places'
import type { Store } from './db/store'
import type { settingsFile } from './ingest/source-list'
import type { EventIndex } from './query/event-index'

/** One data folder, open. The monitor holds one for its lifetime, and a command for a moment. */
export interface Workspace {
  env: Environment
  folder: string
  store: Store
  index: EventIndex
  settings: ReturnType<typeof settingsFile>
}
