import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { dataFolder, makePrivateFolder, type Environment } from '../../system/places'
import { quietly } from '../state/files'
import { launcherPath } from './launcher-path'
import { launcherScript, type Runtimes } from './launcher-script'

const installedGuard = (env: Environment) => join(dataFolder(env), 'bin', 'guard.cjs')

function currentRuntimes(env: Environment): Runtimes {
  const isApp = process.versions.electron !== undefined
  return {
    node: env.PERCH_NODE ?? (isApp ? '' : process.execPath),
    app: isApp && !env.PERCH_NODE ? process.execPath : '',
  }
}

function writeIfChanged(path: string, content: string, mode: number): void {
  if (quietly(() => readFileSync(path, 'utf8')) !== content)
    writeFileAtomic.sync(path, content, { mode })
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
  writeIfChanged(launcherPath(env), launcherScript(currentRuntimes(env)), 0o700)
}

/** Brings an installed guard up to date. If that fails, `perch doctor` says that it is old. */
export function refreshLauncher(env: Environment, guardBundle: string): void {
  if (existsSync(join(dataFolder(env), 'bin'))) quietly(() => writeLauncher(env, guardBundle))
}

export function isGuardCurrent(env: Environment, guardBundle: string): boolean {
  return quietly(() => readFileSync(installedGuard(env)).equals(readFileSync(guardBundle))) ?? false
}
