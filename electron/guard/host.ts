import { existsSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import { AGENT_KINDS, AGENT_PROFILES, AGENTS, isAgentKind } from '#shared/agents/kinds'
import type { GuardHost } from '#shared/guard/context'
import { fieldAt, nonEmptyString } from '#shared/util/records'
import { matchesPattern } from '#shared/util/wildcards'
import { comparable, isInside } from '#shared/util/paths'
import { once } from '#shared/util/once'
import { dataFolder, expandHome, homeFolder, type Environment } from '../platform/places'
import { isSwitchedOff, ownHooksIn, weakensHook } from '../install/hook-integrity'
import { installsPath } from '../install/settings-places'
import {
  allOf,
  isProjectSettings,
  locationsOf,
  managedSettingsOf,
  userSettingsOf,
} from '../platform/agent-locations'
import { readRecord } from '../platform/record-file'
import { Sessions } from '../state/sessions'
import { readStart, readTextStart } from '../platform/read-start'
import { realPath } from '../platform/real-path'
import { createDisk } from './disk'
import { fromShellPath } from '../platform/platform'

const PATH_VARIABLES = AGENT_PROFILES.flatMap(({ hook }) => hook.pathVariables)

export function createGuardHost(
  env: Environment,
  storedId: () => string | null = () => null,
): GuardHost {
  const home = dataFolder(env)
  const realPaths = new Map<string, string>()
  const real = (path: string) => realPath(path, realPaths)
  const variables: Environment = {
    // Git Bash has a HOME of its own.
    HOME: env.HOME || homeFolder(env),
    PERCH_HOME: home,
    TMPDIR: env.TMPDIR || '/tmp',
    ...Object.fromEntries(PATH_VARIABLES.map((name) => [name, env[name]])),
  }
  const shellHome = { HOME: variables.HOME, USERPROFILE: variables.HOME }
  const installs = once(() => {
    const listed = readRecord(installsPath(env))?.installs
    return (Array.isArray(listed) ? listed : []).flatMap((install) => {
      const file = nonEmptyString(fieldAt(install, 'file'))
      return file ? [{ file: real(file), kind: fieldAt(install, 'tool') }] : []
    })
  })
  const hookedFiles = once(() => installs().map(({ file }) => file))
  const userSettings = once(() =>
    AGENT_KINDS.flatMap((kind) => [
      ...userSettingsOf(kind, env),
      ...managedSettingsOf(kind, env),
    ]).map(real),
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
      return real(resolve(from, fromShellPath(expandHome(expanded, shellHome))))
    },
    home: once(() => real(homeFolder(env))),
    exists: existsSync,
    disk: once(() => createDisk(env)),
    readText: readTextStart,
    hookedFiles,
    isAgentSettings: (path) =>
      AGENT_KINDS.some((kind) => isProjectSettings(kind, path)) ||
      userSettings().some((file) => matchesPattern(comparable(file), comparable(path))) ||
      hookedFiles().map(comparable).includes(comparable(path)),
    steersAgents: (path) =>
      AGENT_KINDS.some(
        (kind) =>
          allOf(locationsOf(kind, env, null)).some((place) => isInside(path, real(place))) ||
          allOf(AGENTS[kind].files.project).some((place) =>
            comparable(`${path}${sep}`).includes(comparable(join(sep, place, sep))),
          ),
      ),
    weakensHook,
    defeatsHook(path) {
      const text = readStart(path) ?? ''
      return (
        isSwitchedOff(text) ||
        installs().some(
          ({ file, kind }) => file === path && !(isAgentKind(kind) && ownHooksIn(kind, env, text)),
        )
      )
    },
    blockedCalls() {
      const agent = storedId()
      return agent === null ? 0 : new Sessions(home).blockedCalls(agent)
    },
  }
}
