import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Found } from '#shared/detection/model'
import { expandHome, homeFolder, type Environment } from './places'
import { readTextStart } from './read-start'

/** A repository's configuration can include any number of files. */
const MOST_FILES = 20

/** Whether a hit is an address that git signs the user's commits with, in a folder or anywhere. */
export type OwnAddressTest = (found: Found, cwd: string | null) => boolean

/** The addresses in git's configuration files, and in all that they include on any condition. */
function addressesIn(files: string[], env: Environment): string[] {
  const addresses: string[] = []
  const queue = [...files]
  for (let next = 0; next < Math.min(queue.length, MOST_FILES); next++) {
    const file = queue[next]!
    let section = ''
    for (const line of readTextStart(file)?.split('\n') ?? []) {
      const header = /^\s*\[(\w+).*?\]/.exec(line)
      if (header) section = header[1]!.toLowerCase()
      const setting = /^\s*(email|path)\s*=\s*(?:"([^"]*)"|([^#;]*))/i.exec(
        line.slice(header?.[0].length),
      )
      if (!setting) continue
      const key = `${section}.${setting[1]!.toLowerCase()}`
      const value = (setting[2] ?? setting[3]!).trim()
      if (['user.email', 'author.email', 'committer.email'].includes(key)) addresses.push(value)
      if (key === 'include.path' || key === 'includeif.path')
        queue.push(resolve(dirname(file), expandHome(value, env)))
    }
  }
  return addresses
}

function repositoryConfig(folder: string): string[] {
  const dotGit = join(folder, '.git')
  if (!existsSync(dotGit))
    return dirname(folder) === folder ? [] : repositoryConfig(dirname(folder))
  // In a worktree or a submodule, `.git` is a file that names the real folder.
  const named = /^gitdir: (.+)/.exec(readTextStart(dotGit) ?? '')?.[1]
  const own = named ? resolve(folder, named) : dotGit
  return [join(resolve(own, readTextStart(join(own, 'commondir'))?.trim() ?? ''), 'config')]
}

/** Git is never run, and no file is read until an address has been found. */
export function ownAddressTest(env: Environment): OwnAddressTest {
  const byFolder = new Map<string | null, Set<string | undefined>>()

  function read(cwd: string | null): Set<string | undefined> {
    const home = homeFolder(env)
    const global = env.GIT_CONFIG_GLOBAL
      ? [env.GIT_CONFIG_GLOBAL]
      : [join(home, '.gitconfig'), join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git/config')]
    const configured = addressesIn([...global, ...(cwd ? repositoryConfig(resolve(cwd)) : [])], env)
    const all = [...configured, env.GIT_AUTHOR_EMAIL, env.GIT_COMMITTER_EMAIL]
    return new Set(all.map((address) => address?.toLowerCase()))
  }

  return ({ type, value }, cwd) => {
    if (type !== 'email') return false
    if (!byFolder.has(cwd)) byFolder.set(cwd, read(cwd))
    return byFolder.get(cwd)!.has(value.toLowerCase())
  }
}
