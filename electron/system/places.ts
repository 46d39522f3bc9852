import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export type Environment = Record<string, string | undefined>

export function homeFolder(env: Environment): string {
  return env.HOME || env.USERPROFILE || homedir()
}

export function dataFolder(env: Environment): string {
  return env.PERCH_HOME ? resolve(env.PERCH_HOME) : join(homeFolder(env), '.perch')
}

export function claudeFolder(env: Environment): string {
  return env.CLAUDE_CONFIG_DIR || join(homeFolder(env), '.claude')
}

export function expandHome(path: string, env: Environment): string {
  return /^~(?:$|[\\/])/.test(path) ? join(homeFolder(env), path.slice(1)) : path
}

export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 })
}
