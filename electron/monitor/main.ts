// The monitor's process. A host forks it, and it lives as long as that connection does.
import { describeFileError } from '#shared/util/errors'
import { refreshLauncher } from '../install/guard-repair'
import { APP_FILES } from '../platform/app-files'
import { HEARTBEAT_MS, toMonitor, type FromMonitor } from '../host/messages'
import { dataFolder } from '../platform/places'
import { takeMonitorLock } from './lock'
import { startReopeningMonitor } from './reopening'
import { startDiagnosticLog } from '../platform/diagnostic-log'
import { logError } from '../platform/errors'

/** Long enough for the monitor of a host that was just killed to notice and leave. */
const LOCK_WAIT_MS = 1500
const CHANGE_INTERVAL_MS = 20

function send(message: FromMonitor): void {
  // A host that has gone is dealt with on 'disconnect'.
  process.send?.(message, undefined, {}, () => {})
}

/** Reports the first change at once, and a stream of them at a steady pace. */
function changeReporter(): () => void {
  let timer: NodeJS.Timeout | undefined
  let isPending = false
  return function report() {
    isPending = timer !== undefined
    if (isPending) return
    send({ type: 'changed' })
    timer = setTimeout(() => {
      timer = undefined
      if (isPending) report()
    }, CHANGE_INTERVAL_MS)
  }
}

/** The host shows the reason, and tries again. */
function giveUp(error: unknown): void {
  logError('start the monitor', error)
  send({ type: 'refused', reason: describeFileError(error), isTaken: false })
}

function run(): void {
  const folder = dataFolder(process.env)
  const lock = takeMonitorLock(folder, LOCK_WAIT_MS)
  if (!lock)
    return send({
      type: 'refused',
      reason: `Another Perch is running on ${folder}.`,
      isTaken: true,
    })

  refreshLauncher(process.env, APP_FILES.guard)
  const monitor = startReopeningMonitor(process.env, changeReporter(), giveUp)
  stop = () => monitor.stop().finally(() => lock.release())
  process.on('message', (message) => {
    const { id, method, input, origin } = toMonitor.parse(message)
    void monitor.dispatch(method, input, origin).then((reply) => send({ type: 'reply', id, reply }))
  })
  send({ type: 'ready' })
  setInterval(() => send({ type: 'alive' }), HEARTBEAT_MS).unref()
  // Loads the index while the window is still starting.
  void monitor.dispatch('status', {}, 'window')
}

let stop = () => Promise.resolve()

process.umask(0o077)
startDiagnosticLog(process.env, 'monitor')
// Ctrl-C reaches the whole process group, and the host decides what follows.
process.on('SIGINT', () => {})
process.on('disconnect', () => void stop().finally(() => process.exit(0)))
try {
  run()
} catch (error) {
  giveUp(error)
}
