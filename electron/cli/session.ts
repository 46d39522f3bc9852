import { typedCall, type Call } from '#shared/api/contract'
import { createApi } from '../monitor/api'
import { isMonitorRunning } from '../monitor/lock'
import { readOwnLogs } from '../monitor/sources/own-logs'
import { IntegrityChecks } from '../monitor/tripwires/integrity'
import { openWorkspace, type Workspace } from '../monitor/workspace'
import { Jobs } from '../monitor/jobs'

export interface Session extends Workspace {
  call: Call
  hasMonitor(): boolean
}

/**
 * Gives a command the monitor's own API on the data folder, whether or not a monitor is running.
 * SQLite keeps the two apart, and a running monitor notices what the command has changed.
 */
export async function withSession<Result>(
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const workspace = openWorkspace(process.env)
  let isRunning: boolean | undefined
  const hasMonitor = () => (isRunning ??= isMonitorRunning(workspace.folder))
  const dispatch = createApi(workspace, {
    jobs: new Jobs(() => {}),
    health: (path) => (hasMonitor() ? workspace.store.watched.health(path) : undefined),
    problem: () => null,
    onChange() {},
    onSourcesChanged() {},
  })
  try {
    await readOwnLogs(workspace.store)
    await new IntegrityChecks(workspace, () => {}).run()
    return await work({
      ...workspace,
      hasMonitor,
      call: typedCall((method, input) => dispatch(method, input, 'cli')),
    })
  } finally {
    workspace.store.close()
  }
}
