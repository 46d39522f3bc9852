import { dataFolder, type Environment } from '../platform/places'
import { EventIndex } from './query/event-index'
import { beginRebuild } from './features/recovery/rebuild'
import { settingsFile } from './ingest/source-list'
import { retireDatabase } from './db/database'
import { openStore, type Store } from './db/store'

/** One data folder, open. The monitor holds one for its lifetime, and a command for a moment. */
export interface Workspace {
  env: Environment
  folder: string
  store: Store
  index: EventIndex
  settings: ReturnType<typeof settingsFile>
}

export function openWorkspace(env: Environment, patienceMs?: number): Workspace {
  const folder = dataFolder(env)
  const store = openStore(folder, patienceMs)
  const workspace = {
    env,
    folder,
    store,
    index: new EventIndex(store),
    settings: settingsFile(env),
  }
  try {
    beginRebuild(workspace)
  } catch (error) {
    closeWorkspace(workspace)
    throw error
  }
  return workspace
}

/** A database that turned out to be damaged is kept aside, and the next opening rebuilds it. */
export function closeWorkspace({ folder, store }: Workspace): void {
  store.close()
  if (store.health.isDamaged) retireDatabase(folder, store.health.identity)
}
