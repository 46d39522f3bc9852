import { typedCall, type Call } from '#shared/api/contract'
import { describeFileError, UserError } from '#shared/util/errors'
import { logErrors } from '../platform/errors'
import { createApi } from '../monitor/api'
import { Jobs } from '../monitor/jobs'
import { isMonitorRunning } from '../monitor/lock'
import { settleFutureTimes, finishRebuild, rebuildNotice } from '../monitor/features/recovery'
import { readOwnLogs } from '../monitor/ingest/own-logs'
import { BUSY_TIMEOUT_MS, SHORT_BUSY_TIMEOUT_MS } from '../monitor/db/database'
import { IntegrityChecks } from '../monitor/features/tripwires'
import type { Workspace } from '../monitor/workspace'
import { closeWorkspace, openWorkspace } from '../monitor/open-workspace'
import { warn } from './output'
import { finishErasing } from '../monitor/features/retention'

const CHECK_EVERY_MS = 1000

export interface Session extends Workspace {
  call: Call
  hasMonitor(): boolean
}

/** Does what a running monitor would have done, and says what the user must know first. */
async function catchUp(workspace: Workspace): Promise<void> {
  const { store } = workspace
  store.health.waitForLocks(SHORT_BUSY_TIMEOUT_MS)
  await finishRebuild(workspace)
  await finishErasing(workspace).catch((error: unknown) =>
    warn(`Traces of an erased history remain: ${describeFileError(error)}. Erase again.`),
  )
  await readOwnLogs(store)
  await new IntegrityChecks(workspace, () => {}).run()
  logErrors('settle future times', () => settleFutureTimes(store))
  const rebuilt = rebuildNotice(store)
  if (store.health.isLost) return
  if (rebuilt) {
    warn(
      `The database was damaged, and has been rebuilt from the logs. ${rebuilt.text} \`perch ack ${rebuilt.eventId}\` ends this notice.`,
    )
  }
  const { obstacle } = store.health
  if (obstacle) warn(`The newest lines could not be stored: ${obstacle}. They wait in their logs.`)
  store.health.waitForLocks(BUSY_TIMEOUT_MS)
}

async function openCaughtUp(mayRetry = true): Promise<Workspace> {
  const workspace = openWorkspace(process.env)
  const { health } = workspace.store
  try {
    await catchUp(workspace)
    if (!health.isLost) return workspace
    throw new UserError('The database is damaged, and so was the one that replaced it.')
  } catch (error) {
    const isLost = health.isLost
    closeWorkspace(workspace)
    if (isLost && mayRetry) return openCaughtUp(false)
    throw error
  }
}

function sessionOn(workspace: Workspace): Session {
  let isRunning: boolean | undefined
  const hasMonitor = () => (isRunning ??= isMonitorRunning(workspace.folder))
  const dispatch = createApi(workspace, {
    jobs: new Jobs(() => {}),
    health: (path) => (hasMonitor() ? workspace.store.watched.health(path) : undefined),
    problem: () => null,
    onChange() {},
    onSourcesChanged() {},
  })
  const call = typedCall((method, input) => dispatch(method, input, 'cli'))
  return { ...workspace, hasMonitor, call }
}

/**
 * Gives a command the monitor's own API on the data folder, whether or not a monitor is running.
 * SQLite keeps the two apart, and a running monitor notices what the command has changed.
 */
export async function withSession<Result>(
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const workspace = await openCaughtUp()
  const { store } = workspace
  // A command that runs for long must not go on with a database that has been moved aside.
  const timer = setInterval(() => {
    store.health.poll()
    if (store.health.isLost) store.close()
  }, CHECK_EVERY_MS).unref()
  const [outcome] = await Promise.allSettled([(async () => work(sessionOn(workspace)))()])
  clearInterval(timer)
  const { isLost } = store.health
  closeWorkspace(workspace)
  if (isLost) {
    closeWorkspace(await openCaughtUp())
    throw new UserError('The database was replaced while this command ran. Run it again.')
  }
  if (outcome.status === 'rejected') throw outcome.reason
  return outcome.value
}
