import type { Environment } from '../system/places'
import { createApi, type Dispatch } from './api'
import { listSources } from './sources/source-list'
import { Tailer } from './sources/tailer'
import { openWorkspace } from './workspace'

const POLL_MS = 1000

export interface Monitor {
  dispatch: Dispatch
  /** Resolves once everything that the sources hold now has been read. */
  catchUp(): Promise<void>
  stop(): Promise<void>
}

/** Tails the sources and answers the API. The caller holds the monitor lock. */
export function startMonitor(env: Environment, onChange: () => void): Monitor {
  const workspace = openWorkspace(env)
  const { store, settings } = workspace
  const tailer = new Tailer(store, {
    sources: () => listSources(env, settings.read()),
    useHints: !env.PERCH_POLL,
    onChange,
  })

  let foreignVersion = store.foreignVersion()
  const timer = setInterval(() => {
    tailer.poll()
    const before = foreignVersion
    foreignVersion = store.foreignVersion()
    if (foreignVersion !== before) onChange()
  }, POLL_MS)
  tailer.poll()

  return {
    dispatch: createApi(workspace, {
      health: (path) => tailer.health(path),
      problem: () => tailer.problem,
      onChange,
      onSourcesChanged: () => tailer.poll(),
    }),
    catchUp: () => tailer.catchUp(),
    async stop() {
      clearInterval(timer)
      await tailer.stop()
      store.close()
    },
  }
}
