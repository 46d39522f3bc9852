import type { Dispatch } from '#shared/api/dispatch'
import { quietly } from '../guard/state/files'
import { makePrivateFolder, type Environment } from '../system/places'
import { createApi } from './api'
import { ownLogs } from './sources/own-logs'
import { listSources } from './sources/source-list'
import { Tailer } from './sources/tailer'
import { IntegrityChecks } from './tripwires/integrity'
import { openWorkspace } from './workspace'
import { SpikeWatch } from './spikes/spike-watch'
import { Pruning } from './archive/pruning'
import type { Chore } from './chore'
import { Jobs } from './jobs'
import { Indexing } from './search/indexing'
import { ReviewsAfterTurns } from './review/after-turns'
import { WarmGuard } from './warm-guard'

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
  const own = ownLogs(store)
  quietly(() => makePrivateFolder(own.path))
  const tailer = new Tailer(store, {
    always: [own],
    sources: () => listSources(env, settings.read()),
    useHints: !env.PERCH_POLL,
    onChange,
  })

  const chores: Chore[] = [
    IntegrityChecks,
    SpikeWatch,
    Pruning,
    Indexing,
    ReviewsAfterTurns,
    WarmGuard,
  ].map((Kind) => new Kind(workspace, onChange))
  const jobs = new Jobs(onChange)
  let foreignVersion = store.foreignVersion()
  const timer = setInterval(() => {
    tailer.poll()
    for (const chore of chores) chore.poll()
    const before = foreignVersion
    foreignVersion = store.foreignVersion()
    if (foreignVersion !== before) onChange()
  }, POLL_MS)
  tailer.poll()

  return {
    dispatch: createApi(workspace, {
      jobs,
      health: (path) => tailer.health(path),
      problem() {
        const fault = tailer.health(own.path)?.problem
        return (
          tailer.problem ??
          chores.find(({ problem }) => problem)?.problem ??
          (fault ? `The guard’s logs cannot be read: ${fault}` : null)
        )
      },
      onChange,
      onSourcesChanged: () => tailer.poll(),
    }),
    catchUp: () => tailer.catchUp(),
    async stop() {
      clearInterval(timer)
      await tailer.stop()
      await Promise.all([jobs, ...chores].map((work) => work.stop()))
      store.close()
    },
  }
}
