import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { _electron } from '@playwright/test'
import { electronFlags, findElectron } from '#electron/cli/find-electron'
import { isToolMissing } from './missing-tools'
import { ROOT, type Sandbox } from './sandbox'

const INHERITED = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_RUNTIME_DIR',
  'ELECTRON_OVERRIDE_DIST_PATH',
]

/** The only variables that a desktop test takes from outside: where to draw, and with what. */
export const desktopEnv: Record<string, string> = Object.fromEntries(
  INHERITED.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
)

const isFetched =
  desktopEnv.ELECTRON_OVERRIDE_DIST_PATH || existsSync(join(ROOT, 'node_modules/electron/path.txt'))
const found = isFetched
  ? findElectron(ROOT, desktopEnv)
  : { reason: 'Electron has not been fetched: run npm start once' }
export const whyNoDesktop = 'reason' in found ? found.reason : undefined
export const lacksDesktop = () => isToolMissing(whyNoDesktop)
export const electronFolder = 'path' in found ? dirname(found.path) : ''

export async function launchDesktop(sandbox: Sandbox) {
  const app = await _electron.launch({
    executablePath: 'path' in found ? found.path : undefined,
    args: [ROOT, ...electronFlags()],
    env: { ...sandbox.env, ...desktopEnv, PERCH_NODE: process.execPath },
  })
  sandbox.onDispose(() => app.close())
  return { app, page: await app.firstWindow() }
}
