import { once } from 'node:events'
import type { Server } from 'node:http'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { addressWith, announcedHost, announceHost } from '../../host/running-host'
import { MonitorTaken, Supervisor } from '../../host/supervisor'
import { APP_FILES } from '#electron/platform/app-files'
import { dataFolder, type Environment } from '#electron/platform/places'
import { print, warn } from '../output'
import { onStopSignal } from '../stop-signal'
import { createAppServer } from './http'
import { startDiagnosticLog } from '#electron/platform/diagnostic-log'
import { logErrors } from '#electron/platform/errors'
import { newHostKey, removeHostKey, tokenOf } from '#electron/state/host-token'

export const DEFAULT_PORT = 7372

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, '127.0.0.1'), 'listening')
  } catch (error) {
    const isTaken = codeOf(error) === 'EADDRINUSE'
    if (isTaken && port === undefined) return listen(server, 0)
    const cause = isTaken ? 'it is in use' : describeFileError(error)
    throw new UserError(`Cannot listen on port ${port}: ${cause}. Use --port 0 to pick a free one.`)
  }
  const address = server.address()
  return typeof address === 'object' && address ? address.port : 0
}

async function nameRunningHost(env: Environment): Promise<void> {
  const { pid, url } = announcedHost(env)
  const running = `Perch is already running on ${dataFolder(env)}${pid ? ` (process ${pid})` : ''}`
  if (!url) throw new UserError(`${running}, in a desktop window. Quit it to serve instead.`)
  await print(url)
  warn(`${running}, at the address above.`)
}

export async function serveUntilStopped(env: Environment, port?: number): Promise<void> {
  startDiagnosticLog(env, 'serve')
  const supervisor = new Supervisor(APP_FILES.monitor, env)
  const key = newHostKey()
  const token = tokenOf(key)
  const server = createAppServer(supervisor, token, APP_FILES.renderer)
  let release = () => {}
  const stopped = new Promise<void>((resolve) => (release = onStopSignal(resolve)))
  try {
    await supervisor.start()
    const origin = `http://127.0.0.1:${await listen(server, port)}`
    announceHost(env, { origin, key })
    await print(addressWith(origin, token))
    supervisor.subscribe((push) => {
      if (push.type !== 'monitor' || push.state.phase === 'running') return
      warn(`The monitor stopped and is being restarted. ${push.state.reason}`)
    })
    await stopped
    logErrors('remove the host’s key', () => removeHostKey(dataFolder(env)))
  } catch (error) {
    if (!(error instanceof MonitorTaken)) throw error
    await nameRunningHost(env)
  } finally {
    server.close()
    server.closeAllConnections()
    await supervisor.stop()
    release()
  }
}
