import { join, resolve } from 'node:path'
import { AGENT_KINDS } from '#shared/agents/kinds'
import type { GuardHost } from '#shared/guard/context'
import { fieldAt, nonEmptyString } from '#shared/util/records'
import { dataFolder, expandHome, homeFolder, type Environment } from '../platform/places'
import { isSwitchedOff, ownHooksIn, weakensHook } from '../install/hook-integrity'
import { configFolder, hookFile, installsPath } from '../install/settings-places'
import { readRecord } from '../platform/files'
import { Sessions } from '../state/sessions'
import { readStart } from '../platform/read-start'
import { realPath } from '../platform/real-path'

const SETTINGS_FILE =
  /[\\/]\.(?:claude[\\/]settings(?:\.local)?\.json|codex[\\/](?:hooks\.json|config\.toml)|gemini[\\/]settings\.json)$/

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= compute())
}

export function createGuardHost(env: Environment, agent: string | null): GuardHost {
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
      .flatMap((install) => nonEmptyString(fieldAt(install, 'file')) ?? [])
      .map(real)
  })
  const userSettings = once(() =>
    [
      ...AGENT_KINDS.map((tool) => hookFile(tool, env, null)),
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
          nonEmptyString({ ...variables, PWD: from }[bare ?? braced!]) ?? all,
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
