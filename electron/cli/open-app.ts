import { spawn } from 'node:child_process'
import { UserError } from '#shared/util/errors'
import { announcedHost } from '../host/running-host'
import { isMonitorRunning } from '../monitor/lock'
import { APP_FILES } from '../platform/app-files'
import { dataFolder, type Environment } from '../platform/places'
import { electronFlags, findElectron } from './find-electron'
import { warn } from './output'
import { serveUntilStopped } from './serve/serve'
import { onStopSignal } from './stop-signal'

/** A failure this early means that Electron cannot run here. */
const STARTUP_MS = 10_000

/** Resolves when the app is quit: with null, or with why Electron could not start. */
function runElectron(path: string, env: Environment): Promise<string | null> {
  const startedAt = Date.now()
  // The command that comes with the desktop app runs on Electron itself.
  const node = process.versions.electron ? env.PERCH_NODE : process.execPath
  const child = spawn(path, [APP_FILES.root, ...electronFlags()], {
    // Terminals inside Electron editors set ELECTRON_RUN_AS_NODE, and no window would open.
    env: { ...env, ELECTRON_RUN_AS_NODE: undefined, PERCH_NODE: node },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let errorOutput = ''
  child.stderr.on(
    'data',
    (chunk: Buffer) => (errorOutput = (errorOutput + chunk.toString()).slice(-4000)),
  )
  const release = onStopSignal(() => child.kill('SIGTERM'))

  return new Promise<string | null>((resolve, reject) => {
    child.on('error', (error) => resolve(`Electron could not start (${error.message})`))
    child.on('exit', (code, signal) => {
      child.stderr.destroy()
      if (code === 0 || child.killed) return resolve(null)
      const complaint = /^.*(?:FATAL|error while loading|Missing X server).*$/m.exec(
        errorOutput,
      )?.[0]
      const cause = complaint?.replace(/^\[.*?\] /, '') ?? signal ?? `exit code ${code}`
      if (Date.now() - startedAt < STARTUP_MS) resolve(`Electron could not start (${cause})`)
      else reject(new UserError(`The window ended unexpectedly (${cause}).`))
    })
  }).finally(release)
}

export async function openApp(env: Environment): Promise<void> {
  const isRunning = isMonitorRunning(dataFolder(env))
  if (isRunning && announcedHost(env).url) return serveUntilStopped(env)

  const electron = findElectron(APP_FILES.root, env)
  const reason = 'path' in electron ? await runElectron(electron.path, env) : electron.reason
  if (reason === null)
    return isRunning ? warn('Perch is running already; its window is in front.') : undefined
  if (!isRunning) warn(`No window, because ${reason}. Open this address in a browser instead:`)
  return serveUntilStopped(env)
}
