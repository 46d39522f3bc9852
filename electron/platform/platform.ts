// What differs between Linux, macOS and Windows. Such functions, here and beside this file, take the
// system as their last argument, so that every branch can be tested anywhere.
import { posix, win32 } from 'node:path'
import { AGENT_PROFILES } from '#shared/agents/kinds'
import type { Platform } from '#shared/util/platform'
import type { Environment } from './places'

export type { Platform }

/** The other Unix systems are nearest to Linux. */
export const PLATFORM: Platform =
  process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux'

export function hasDisplay(env: Environment, platform = PLATFORM): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}

/** Windows ignores the case of names, but a copy of its environment does not. */
const pathName = (env: Environment, platform: Platform) =>
  Object.keys(env).find((key) => platform === 'windows' && /^path$/i.test(key)) ?? 'PATH'

export const searchPathOf = (env: Environment, platform = PLATFORM) =>
  env[pathName(env, platform)] ?? ''

/** Adds the folders that agents are installed in, since a desktop app does not get the shell's PATH. */
export function withUsualPath(env: Environment, home: string, platform = PLATFORM): Environment {
  const path = platform === 'windows' ? win32 : posix
  const folders = [
    searchPathOf(env, platform),
    path.join(home, '.local', 'bin'),
    ...AGENT_PROFILES.flatMap((profile) => profile.process.installFolders).map((folder) =>
      path.join(home, folder),
    ),
    ...(platform === 'mac' ? ['/opt/homebrew/bin', '/usr/local/bin'] : []),
  ]
  return { ...env, [pathName(env, platform)]: folders.filter(Boolean).join(path.delimiter) }
}

/** By its full path, because Windows looks in the current folder first. */
export const windowsProgram = (name: string) =>
  win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name)

/** What a program gets of `env` when it should get no secrets. */
export function bareEnvironment(env: Environment, platform = PLATFORM): Environment {
  const needed = platform === 'windows' ? /^(?:path|pathext|systemroot|comspec)$/i : /^PATH$/
  return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)))
}

/** Git Bash writes `C:\Users` as `/c/Users`, and Cygwin as `/cygdrive/c/Users`. */
export const fromShellPath = (path: string, platform = PLATFORM) =>
  platform === 'windows' ? path.replace(/^(?:\/cygdrive)?\/([a-z])(?:\/|$)/i, '$1:/') : path
