// What differs between Linux, macOS and Windows. Each function takes the system as its last
// argument, so that every branch can be tested anywhere. The guard loads this on every event.
import { posix, win32 } from 'node:path'
import { AGENT_PROFILES } from '#shared/agents/kinds'
import type { Platform } from '#shared/util/platform'
import { builtin } from './builtin'
import type { Environment } from './places'

export type { Platform }
export type Command = [program: string, args: string[]]

/** The other Unix systems are nearest to Linux. */
export const PLATFORM: Platform =
  process.platform === 'darwin' ? 'mac' : process.platform === 'win32' ? 'windows' : 'linux'

export function hasDisplay(env: Environment, platform = PLATFORM): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}

/** Adds the folders that agents are installed in, since a desktop app does not get the shell's PATH. */
export function withUsualPath(env: Environment, home: string, platform = PLATFORM): Environment {
  const path = platform === 'windows' ? win32 : posix
  // Windows ignores the case of names, but a copy of its environment does not.
  const name = Object.keys(env).find((key) => platform === 'windows' && /^path$/i.test(key))
  const folders = [
    env[name ?? 'PATH'],
    path.join(home, '.local', 'bin'),
    ...AGENT_PROFILES.flatMap((profile) => profile.process.installFolders).map((folder) =>
      path.join(home, folder),
    ),
    ...(platform === 'mac' ? ['/opt/homebrew/bin', '/usr/local/bin'] : []),
  ]
  return { ...env, [name ?? 'PATH']: folders.filter(Boolean).join(path.delimiter) }
}

/** A `$` is followed by a closing quote, because some agents expand `$NAME` in their settings. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`).replaceAll('$', () => `$''`)}'`
}

/** The same for PowerShell, which takes typographic quotes for plain ones. */
export function powerShellQuote(text: string): string {
  const pieces = text.split(/(?<=\$)/).map((piece) => `'${piece.replace(/['‘’‚‛]/g, '$&$&')}'`)
  return pieces.length > 1 ? `(${pieces.join(' + ')})` : pieces.join('')
}

/** A line for `shellCommand` that runs a program and fails as it does. `words` are not quoted. */
export function commandLine(program: string, words: string, platform = PLATFORM): string {
  if (platform !== 'windows') return `${shellQuote(program)} ${words}`
  // PowerShell by itself reports every failure as 1, and has no code for a missing program.
  return `& ${powerShellQuote(program)} ${words}; if (-not $?) { exit ([Math]::Max(1, [int]$LASTEXITCODE)) }`
}

/** By its full path, because Windows looks in the current folder first. */
const windowsProgram = (name: string) =>
  win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name)

/** Runs a line in the shell that agents run hooks in. */
export function shellCommand(line: string, platform = PLATFORM): Command {
  return platform === 'windows'
    ? [
        windowsProgram('WindowsPowerShell\\v1.0\\powershell.exe'),
        ['-NoProfile', '-NonInteractive', '-Command', line],
      ]
    : ['/bin/sh', ['-c', line]]
}

/** What a program gets of `env` when it should get no secrets. */
export function bareEnvironment(env: Environment, platform = PLATFORM): Environment {
  const needed = platform === 'windows' ? /^(?:path|pathext|systemroot|comspec)$/i : /^PATH$/
  return Object.fromEntries(Object.entries(env).filter(([name]) => needed.test(name)))
}

/** Options for `spawn` after which `killGroup` reaches whatever the child starts. */
export const ownGroup = (platform = PLATFORM) => ({
  detached: platform !== 'windows',
  windowsHide: true,
})

function killWindowsTree(pid: number): void {
  builtin('child_process').execFileSync(
    windowsProgram('taskkill.exe'),
    ['/PID', String(pid), '/T', '/F'],
    { stdio: 'ignore', windowsHide: true },
  )
}

export function killGroup(pid: number, platform = PLATFORM): void {
  if (platform === 'windows') killWindowsTree(pid)
  else process.kill(-pid, 'SIGKILL')
}

/** Asks a process to end. Windows has no way to ask, so there its children are ended with it. */
export function terminateProcess(pid: number, platform = PLATFORM): void {
  if (platform === 'windows') killWindowsTree(pid)
  else process.kill(pid, 'SIGTERM')
}
