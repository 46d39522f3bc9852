import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Environment } from '../platform/places'
import { hasDisplay } from '../platform/platform'

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000

export type Found = { path: string } | { reason: string }

function isAwaitingDownload(root: string, env: Environment): boolean {
  // In an installed package, npm may have put it in any node_modules above.
  const folders = createRequire(join(root, 'package.json')).resolve.paths('electron') ?? []
  const installed = folders.map((folder) => join(folder, 'electron')).find(existsSync)
  if (!installed || env.ELECTRON_OVERRIDE_DIST_PATH) return false
  return !existsSync(join(installed, 'path.txt'))
}

/** The `electron` package fetches its binary on first use, noisily, so it is asked in a child. */
export function findElectron(root: string, env: Environment): Found {
  if (!hasDisplay(env)) return { reason: 'there is no display' }
  if (process.versions.electron) return { path: process.execPath }
  if (process.stderr.isTTY && isAwaitingDownload(root, env))
    process.stderr.write('Fetching Electron, once only…\n')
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
