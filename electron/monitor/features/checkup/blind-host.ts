import { resolve } from 'node:path'
import type { GuardHost } from '#shared/guard/context'
import type { Disk } from '#shared/guard/disk'
import { nonEmptyString } from '#shared/util/records'
import { dataFolder, expandHome, homeFolder, type Environment } from '#electron/platform/places'

const unknown = () => null

const NO_DISK: Disk = {
  kind: unknown,
  list: unknown,
  git: {
    status: unknown,
    cleaned: unknown,
    orphanedCommits: unknown,
    unpushedCommits: unknown,
    stashes: unknown,
    head: unknown,
  },
}

/** Answers the guard's questions without the disk or git. What a past call names is taken to have been there. */
export function blindHost(env: Environment): GuardHost {
  const home = homeFolder(env)
  const variables: Environment = { HOME: home, TMPDIR: env.TMPDIR || '/tmp' }
  return {
    isBlind: true,
    dataFolder: () => dataFolder(env),
    home: () => home,
    resolve(from, path) {
      const expanded = path.replace(
        /^\$(?:(\w+)|\{(\w+)[^}]*\})/,
        (all, bare?: string, braced?: string) =>
          nonEmptyString({ ...variables, PWD: from }[bare ?? braced!]) ?? all,
      )
      return resolve(from, expandHome(expanded, env))
    },
    exists: () => true,
    disk: () => NO_DISK,
    readText: unknown,
    steersAgents: () => false,
    hookedFiles: () => [],
    isAgentSettings: () => false,
    weakensHook: () => false,
    defeatsHook: () => false,
    blockedCalls: () => 0,
  }
}
