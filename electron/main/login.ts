import { app } from 'electron'
import type { LoginState } from '#shared/api/desktop'
import { APP_FILES } from '../platform/app-files'
import { dataFolder } from '../platform/places'
import { PLATFORM } from '../platform/platform'
import { hasAutostart, loginWords, setAutostart } from './autostart'

const HIDDEN = '--hidden'
/** A login item has no environment of its own on Windows, so these travel as arguments. */
const CARRIED = { PERCH_HOME: '--perch-home=', PERCH_NODE: '--perch-node=' }

/** Must be called before anything reads the environment. */
export function adoptLoginArguments(): void {
  for (const [name, flag] of Object.entries(CARRIED)) {
    const given = process.argv.find((word) => word.startsWith(flag))
    if (given) process.env[name] = given.slice(flag.length)
  }
}

export function startsHidden(argv: string[]): boolean {
  return argv.includes(HIDDEN)
}

export function wasOpenedAtLogin(): boolean {
  return PLATFORM === 'mac'
    ? app.getLoginItemSettings().wasOpenedAtLogin
    : startsHidden(process.argv)
}

function loginArguments(): string[] {
  const { env } = process
  return [
    !app.isPackaged && APP_FILES.root,
    app.commandLine.hasSwitch('no-sandbox') && '--no-sandbox',
    env.PERCH_HOME && CARRIED.PERCH_HOME + dataFolder(env),
    env.PERCH_NODE && CARRIED.PERCH_NODE + env.PERCH_NODE,
    HIDDEN,
  ].filter((word): word is string => Boolean(word))
}

const loginItem = () => ({ args: loginWords(loginArguments(), process.versions.electron) })

function obstacle(): string | null {
  if (PLATFORM !== 'mac') return null
  // A macOS login item is an app and nothing more: no arguments, no environment.
  if (!app.isPackaged) return 'On macOS this needs the packaged app.'
  return process.env.PERCH_HOME ? 'On macOS this works only without PERCH_HOME.' : null
}

export function loginState(): LoginState {
  const isOn =
    PLATFORM === 'linux'
      ? hasAutostart(process.env)
      : app.getLoginItemSettings(loginItem()).openAtLogin
  return { isOn, obstacle: obstacle() }
}

export function setStartAtLogin(isOn: boolean): void {
  if (PLATFORM !== 'linux')
    return app.setLoginItemSettings({ ...loginItem(), openAtLogin: isOn && !obstacle() })
  // An AppImage runs from a mount that is gone by the next login.
  const program = (app.isPackaged && process.env.APPIMAGE) || process.execPath
  setAutostart(process.env, isOn ? [program, ...loginArguments()] : null)
}
