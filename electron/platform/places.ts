import { mkdirSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, resolve } from 'node:path'
import type { Environment } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import { builtin } from './builtin'
import { namesIn } from './list-folder'

export type { Environment }

export function homeFolder(env: Environment): string {
  return env.HOME || env.USERPROFILE || builtin('os').homedir()
}

export function dataFolder(env: Environment): string {
  return env.PERCH_HOME ? resolve(env.PERCH_HOME) : join(homeFolder(env), '.perch')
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
