import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, isAbsolute, join } from 'node:path'
import { UserError } from '#shared/util/errors'
import { homeFolder, type Environment } from '../platform/places'
import { writeAtomically } from '../platform/atomic-write'

/** An Exec key is unescaped twice: as a string, and then as a command line with field codes. */
function quoted(word: string): string {
  if (/\p{Cc}/u.test(word)) throw new UserError('A path in the command holds a control character.')
  const escaped = word.replace(/["`$\\]/g, '\\$&')
  return `"${escaped.replaceAll('\\', '\\\\').replaceAll('%', '%%')}"`
}

function entryPath(env: Environment): string {
  const given = env.XDG_CONFIG_HOME ?? ''
  const config = isAbsolute(given) ? given : join(homeFolder(env), '.config')
  return join(config, 'autostart', 'perch.desktop')
}

/** Desktops switch an entry off by adding a key to it. */
export function hasAutostart(env: Environment): boolean {
  const path = entryPath(env)
  const switchedOff = /^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)/m
  return existsSync(path) && !switchedOff.test(readFileSync(path, 'utf8'))
}

/** Writes the XDG autostart entry, or removes it when there is no command. */
export function setAutostart(env: Environment, command: string[] | null): void {
  const path = entryPath(env)
  if (!command) return rmSync(path, { force: true })
  const lines = [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Perch',
    'Comment=Monitor AI coding agents',
    `Exec=${command.map(quoted).join(' ')}`,
    'Terminal=false',
  ]
  mkdirSync(dirname(path), { recursive: true })
  writeAtomically(path, `${lines.join('\n')}\n`, { mode: 0o600 })
}

/** For a login item on Windows. Electron quotes its arguments itself from version 42 on. */
export const loginWords = (words: string[], electron: string) =>
  Number.parseInt(electron) >= 42 ? words : words.map((word) => `"${word}"`)
