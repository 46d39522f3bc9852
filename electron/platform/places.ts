import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import type { Environment } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import { builtin } from './builtin'
import { namesIn } from './list-folder'
import { PLATFORM } from './platform'

export type { Environment }

/** As `os.homedir()` gives it for this environment, which is what the agents go by. */
export function homeFolder(env: Environment, platform = PLATFORM): string {
  return (platform !== 'windows' && env.HOME) || env.USERPROFILE || builtin('os').homedir()
}

export function dataFolder(env: Environment, platform = PLATFORM): string {
  if (env.PERCH_HOME) return resolve(env.PERCH_HOME)
  // Releases before 0.3.0 made it under HOME on Windows too.
  const earlier = platform === 'windows' && env.HOME && join(env.HOME, '.perch')
  return earlier && existsSync(earlier) ? earlier : join(homeFolder(env, platform), '.perch')
}

export function expandHome(path: string, env: Environment): string {
  return /^~(?:$|[\\/])/.test(path) ? join(homeFolder(env), path.slice(1)) : path
}

/** A path typed in the window, where there is no current folder to start from. */
export function absolutePath(typed: string, env: Environment): string {
  const path = expandHome(typed.trim(), env)
  if (!isAbsolute(path)) throw new UserError('Give the full path, starting with / or ~.')
  if (path.includes('\0')) throw new UserError('A path cannot hold a null character.')
  return resolve(path)
}

export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 })
}

/** An empty file that only a data folder from the time of presets has. An older one must not start to block. */
export const presetsMark = (home: string) => join(home, 'made-with-presets')

/** Comes before the first write to a data folder that may not exist yet. */
export function makeDataFolder(home: string): void {
  makePrivateFolder(home)
  if (namesIn(home).length === 0) writeFileSync(presetsMark(home), '', { mode: 0o600 })
}
