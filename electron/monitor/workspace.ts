import { dataFolder, type Environment } from '../system/places'
import { EventIndex } from './columns/event-index'
import { settingsFile } from './sources/source-list'
import { openStore } from './store/store'

/** One data folder, open. The monitor holds one for its lifetime, and a command for a moment. */
export function openWorkspace(env: Environment) {
  const folder = dataFolder(env)
  const store = openStore(folder)
  return { env, folder, store, index: new EventIndex(store), settings: settingsFile(env) }
}

export type Workspace = ReturnType<typeof openWorkspace>
