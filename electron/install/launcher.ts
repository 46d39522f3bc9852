import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { dataFolder, makePrivateFolder, type Environment } from '../platform/places'
import { PLATFORM } from '../platform/platform'
import { ignoreErrors } from '../platform/errors'
import { launcherBatch } from './launcher-batch'
import { launcherPath } from './launcher-path'
import { launcherScript } from './launcher-script'
import { appImageScript, currentRuntimes } from './runtimes'
import { writeWhole } from '../platform/write-whole'
import { readRegularFile } from '../platform/regular-file'

const installedGuard = (env: Environment) => join(dataFolder(env), 'bin', 'guard.cjs')

function writeIfChanged(path: string, content: string, mode: number): void {
  if (ignoreErrors(() => readRegularFile(path).toString()) !== content)
    writeWhole(path, content, mode)
  if ((statSync(path).mode & 0o777) !== mode) chmodSync(path, mode)
}

/** Copies the guard into the data folder, so that the hook does not depend on where Perch is. */
export function writeLauncher(env: Environment, guardBundle: string): void {
  makePrivateFolder(join(dataFolder(env), 'bin'))
  // The guard comes last, so that it never runs beside older libraries.
  const others = readdirSync(dirname(guardBundle)).filter(
    (name) => name.endsWith('.cjs') && name !== basename(guardBundle),
  )
  for (const name of [...others, basename(guardBundle)])
    writeIfChanged(
      join(dataFolder(env), 'bin', name),
      readFileSync(join(dirname(guardBundle), name), 'utf8'),
      0o600,
    )
  const runtimes = currentRuntimes(env)
  const throughImage = appImageScript(runtimes.app, env)
  if (throughImage) {
    runtimes.app = join(dataFolder(env), 'bin', 'appimage')
    writeIfChanged(runtimes.app, throughImage, 0o700)
  }
  const script = PLATFORM === 'windows' ? launcherBatch : launcherScript
  writeIfChanged(launcherPath(env), script(runtimes), 0o700)
}

/** Brings an installed guard up to date. If that fails, `perch doctor` says that it is old. */
export function refreshLauncher(env: Environment, guardBundle: string): void {
  if (existsSync(join(dataFolder(env), 'bin'))) ignoreErrors(() => writeLauncher(env, guardBundle))
}

export function isGuardCurrent(env: Environment, guardBundle: string): boolean {
  return (
    ignoreErrors(() => readRegularFile(installedGuard(env)).equals(readFileSync(guardBundle))) ??
    false
  )
}
