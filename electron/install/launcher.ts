import { chmodSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { dataFolder, makePrivateFolder, type Environment } from '../platform/places'
import { PLATFORM } from '../platform/platform'
import { ignoreErrors, logErrors } from '../platform/errors'
import { launcherPath } from './launcher-path'
import { appImageScript, launcherBatch, launcherScript, readHookScript } from './launcher-script'
import { currentRuntimes } from './runtimes'
import { writeAtomically } from '../platform/atomic-write'
import { readRegularFile } from '../platform/regular-file'

const WARM_CLIENT = 'warm-client.pl'

const installedGuard = (env: Environment) => join(dataFolder(env), 'bin', 'guard.cjs')

function writeIfChanged(path: string, content: string, mode: number): void {
  if (ignoreErrors(() => readRegularFile(path).toString()) !== content)
    writeAtomically(path, content, { mode })
  if ((statSync(path).mode & 0o777) !== mode) chmodSync(path, mode)
}

function copyGuard(bin: string, guardBundle: string): void {
  const others = readdirSync(dirname(guardBundle)).filter(
    (name) => name.endsWith('.cjs') && name !== basename(guardBundle),
  )
  // The guard comes last, so that it never runs beside older libraries.
  for (const name of [...others, basename(guardBundle)])
    writeIfChanged(join(bin, name), readFileSync(join(dirname(guardBundle), name), 'utf8'), 0o600)
}

function removeCodeCaches(bin: string): void {
  for (const name of readdirSync(bin))
    if (name.endsWith('.cache'))
      logErrors('remove an old code cache', () => rmSync(join(bin, name)))
}

export const launcherText = (env: Environment, runtimes = currentRuntimes(env)) =>
  (PLATFORM === 'windows' ? launcherBatch : launcherScript)(runtimes)

/** Copies the guard into the data folder, so that the hook does not depend on where Perch is. */
export function writeLauncher(env: Environment, guardBundle: string): void {
  const bin = join(dataFolder(env), 'bin')
  makePrivateFolder(bin)
  if (!isGuardCurrent(env, guardBundle)) removeCodeCaches(bin)
  copyGuard(bin, guardBundle)
  if (PLATFORM !== 'windows')
    writeIfChanged(join(bin, WARM_CLIENT), readHookScript(WARM_CLIENT), 0o600)
  const runtimes = currentRuntimes(env)
  const throughImage = appImageScript(runtimes.app, env)
  if (throughImage) {
    runtimes.app = join(bin, 'appimage')
    writeIfChanged(runtimes.app, throughImage, 0o700)
  }
  writeIfChanged(launcherPath(env), launcherText(env, runtimes), 0o700)
}

export function isGuardCurrent(env: Environment, guardBundle: string): boolean {
  return (
    ignoreErrors(() => readRegularFile(installedGuard(env)).equals(readFileSync(guardBundle))) ??
    false
  )
}
