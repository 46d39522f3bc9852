import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Environment } from '../system/places'

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000

export type Found = { path: string } | { reason: string }

export function hasDisplay(env: Environment): boolean {
  return process.platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}

/** The `electron` package fetches its binary on first use, noisily, so it is asked in a child. */
export function findElectron(root: string, env: Environment): Found {
  if (!hasDisplay(env)) return { reason: 'there is no display' }
  const installed = join(root, 'node_modules', 'electron')
  if (
    process.stderr.isTTY &&
    existsSync(installed) &&
    !existsSync(join(installed, 'path.txt')) &&
    !env.ELECTRON_OVERRIDE_DIST_PATH
  ) {
    process.stderr.write('Fetching Electron, once only…\n')
  }
  const { stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: root,
    env,
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  const path = stdout.trim().split('\n').at(-1)!
  return existsSync(path)
    ? { path }
    : { reason: 'the Electron binary is missing and could not be fetched' }
}

/** Chromium refuses to start as root with its sandbox on. */
export function electronFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}
