import { dataFolder, type Environment } from '../platform/places'
import { retireDatabase } from './db/database'
import { openStore } from './db/store'
import { FEATURES } from './features'
import { settingsFile } from './ingest/source-list'
import { EventIndex } from './query/event-index'
import type { Workspace } from './workspace'

export function openWorkspace(env: Environment, busyTimeoutMs?: number): Workspace {
  const folder = dataFolder(env)
  const store = openStore(folder, busyTimeoutMs)
  const workspace = {
    env,
    folder,
    store,
    index: new EventIndex(store),
    settings: settingsFile(env),
  }
  try {
    for (const { onOpen } of FEATURES) onOpen?.(workspace)
  } catch (error) {
    closeWorkspace(workspace)
    throw error
  }
  return workspace
}

/** A database that turned out to be damaged is moved aside, and the next opening rebuilds it. */
export function closeWorkspace({ folder, store }: Workspace): void {
  store.close()
  if (store.health.isDamaged) retireDatabase(folder, store.health.identity)
}
