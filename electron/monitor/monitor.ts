import type { Dispatch } from '#shared/api/dispatch'
import { logErrors } from '../platform/errors'
import { makePrivateFolder, type Environment } from '../platform/places'
import { createApi } from './api'
import { FEATURES } from './features'
import { ownLogs } from './ingest/own-logs'
import { listSources } from './ingest/source-list'
import { Tailer } from './ingest/tailer'
import { closeWorkspace, openWorkspace } from './open-workspace'
import { DatabaseMaintenance } from './features/recovery'
import { SHORT_BUSY_TIMEOUT_MS } from './db/database'
import { Jobs } from './jobs'

const POLL_MS = 1000

export interface Monitor {
  dispatch: Dispatch
  /** Resolves once everything that the sources hold now has been read. */
  catchUp(): Promise<void>
  stop(): Promise<void>
}

/**
 * Tails the sources and answers the API. The caller holds the monitor lock, and stops the monitor
 * when `onLost` says that its database is damaged or has been replaced.
 */
export function startMonitor(env: Environment, onChange: () => void, onLost = () => {}): Monitor {
  const workspace = openWorkspace(env, SHORT_BUSY_TIMEOUT_MS)
  const { store, settings } = workspace
  const own = ownLogs(store)
  logErrors('make the log folder', () => makePrivateFolder(own.path))
  const tailer = new Tailer(store, {
    always: [own],
    sources: () => listSources(env, settings.read()),
    useNotifications: !env.PERCH_POLL,
    onChange,
  })

  const tasks = FEATURES.flatMap(({ task: Task }) => (Task ? [new Task(workspace, onChange)] : []))
  const jobs = new Jobs(onChange)
  const maintenance = new DatabaseMaintenance(workspace, onChange)
  const timer = setInterval(() => {
    if (store.health.isLost) return onLost()
    maintenance.poll()
    tailer.poll()
    if (!maintenance.isRebuilding) for (const task of tasks) task.poll()
  }, POLL_MS)
  tailer.poll()

  const dispatch = createApi(workspace, {
    jobs,
    health: (path) => tailer.health(path),
    problem() {
      const fault = tailer.health(own.path)?.problem
      return (
        maintenance.problem ??
        tailer.problem ??
        tasks.find(({ problem }) => problem)?.problem ??
        (fault ? `The guard’s logs cannot be read: ${fault}` : null)
      )
    },
    onChange,
    onSourcesChanged: () => tailer.poll(),
  })

  return {
    async dispatch(method, input, origin) {
      // What is written to a database that has been moved aside would be lost.
      const reply = store.health.isLost ? null : await dispatch(method, input, origin)
      if (reply && !store.health.isDamaged) return reply
      onLost()
      return { ok: false, error: 'The database was damaged or replaced, and is being rebuilt.' }
    },
    catchUp: () => tailer.catchUp(),
    async stop() {
      clearInterval(timer)
      await tailer.stop()
      await Promise.all([jobs, maintenance, ...tasks].map((work) => work.stop()))
      closeWorkspace(workspace)
    },
  }
}
