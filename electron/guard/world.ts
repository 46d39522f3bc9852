import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { AGENT_TOOLS } from '#shared/guard/agent-tools'
import type { World } from '#shared/guard/situation'
import { fieldAt } from '#shared/text/records'
import { dataFolder, expandHome, homeFolder, type Environment } from '../system/places'
import { isSwitchedOff, ownHooksIn, weakensHook } from './install/hook-integrity'
import { configFolder, hookFile, installsPath } from './install/settings-places'
import { quietly, readRecord, textOf } from './state/files'
import { Sessions } from './state/sessions'
import { MAX_INPUT } from './stdio'

const SETTINGS_FILE =
  /[\\/]\.(?:claude[\\/]settings(?:\.local)?\.json|codex[\\/](?:hooks\.json|config\.toml)|gemini[\\/]settings\.json)$/

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= compute())
}

/** Follows links in as much of the path as exists. Paths that share folders can share `known`. */
export function realPath(path: string, known = new Map<string, string>()): string {
  let real = known.get(path)
  if (real !== undefined) return real
  const parent = dirname(path)
  real = existsSync(path) ? quietly(() => realpathSync.native(path)) : undefined
  real ??= parent === path ? path : join(realPath(parent, known), basename(path))
  known.set(path, real)
  return real
}

export function readStart(path: string): string | null {
  const stats = quietly(() => statSync(path, { throwIfNoEntry: false }))
  const file = stats?.isFile() ? quietly(() => openSync(path, 'r')) : undefined
  if (file === undefined) return null
  try {
    const buffer = Buffer.allocUnsafe(Math.min(stats!.size, MAX_INPUT))
    return buffer.toString('utf8', 0, readSync(file, buffer))
  } finally {
    closeSync(file)
  }
}

export function worldOf(env: Environment, agent: string | null): World {
  const home = dataFolder(env)
  const realPaths = new Map<string, string>()
  const real = (path: string) => realPath(path, realPaths)
  const variables: Environment = {
    HOME: homeFolder(env),
    PERCH_HOME: home,
    CLAUDE_PROJECT_DIR: env.CLAUDE_PROJECT_DIR,
  }
  const hookedFiles = once(() => {
    const installs = readRecord(installsPath(env))?.installs
    return (Array.isArray(installs) ? installs : [])
      .flatMap((install) => textOf(fieldAt(install, 'file')) ?? [])
      .map(real)
  })
  const userSettings = once(() =>
    [
      ...AGENT_TOOLS.map((tool) => hookFile(tool, env, null)),
      join(configFolder('codex', env), 'config.toml'),
    ].map(real),
  )

  return {
    dataFolder: once(() => real(home)),
    resolve(from, path) {
      const known = realPaths.get(path)
      if (known !== undefined) return known
      const expanded = path.replace(
        /^\$(?:(\w+)|\{(\w+)[^}]*\})/,
        (all, bare?: string, braced?: string) =>
          textOf({ ...variables, PWD: from }[bare ?? braced!]) ?? all,
      )
      return real(resolve(from, expandHome(expanded, env)))
    },
    readText: readStart,
    hookedFiles,
    isAgentSettings: (path) =>
      SETTINGS_FILE.test(path) || userSettings().includes(path) || hookedFiles().includes(path),
    weakensHook,
    defeatsHook(path) {
      const text = readStart(path) ?? ''
      return (
        isSwitchedOff(text) ||
        (hookedFiles().includes(path) && !ownHooksIn('claude-code', env, text))
      )
    },
    blockedCalls: () => (agent === null ? 0 : new Sessions(home).blockedCalls(agent)),
  }
}
