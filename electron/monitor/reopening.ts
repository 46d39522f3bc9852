import type { Environment } from '../platform/places'
import { startMonitor, type Monitor } from './monitor'
import { logError } from '../platform/errors'

/**
 * A monitor that starts afresh whenever its database is damaged or replaced. Calls wait meanwhile.
 * `onFailure` hears of a fresh start that did not succeed.
 */
export function startReopeningMonitor(
  env: Environment,
  onChange: () => void,
  onFailure: (error: unknown) => void,
): Monitor {
  let isStopped = false
  let current = Promise.resolve(start())

  function start(): Monitor {
    let isReplaced = false
    const monitor = startMonitor(env, onChange, () => {
      if (isReplaced || isStopped) return
      isReplaced = true
      logError('keep the database open')
      current = monitor.stop().then(start)
      current.then(onChange, onFailure)
    })
    return monitor
  }

  return {
    dispatch: (method, input, origin) =>
      current.then(
        (monitor) => monitor.dispatch(method, input, origin),
        () => ({ ok: false, error: 'The monitor is not running.' }),
      ),
    catchUp: async () => (await current).catchUp(),
    async stop() {
      isStopped = true
      await (await current.catch(() => null))?.stop()
    },
  }
}
