import type { Environment } from '../platform/places'
import { shellQuote } from '../platform/platform'
import type { Runtimes } from './launcher-script'

/** The desktop app names its executable in PERCH_APP, since its monitor may run on another. */
export function currentRuntimes(env: Environment): Runtimes {
  const isApp = process.versions.electron !== undefined
  return {
    node: env.PERCH_NODE || (isApp ? '' : process.execPath),
    app: env.PERCH_APP || (isApp ? process.execPath : ''),
  }
}

/**
 * An AppImage's executable is on a mount that goes when the app does, so the hook starts the
 * image itself. Null for any other app, which can inherit these variables from a terminal.
 */
export function appImageScript(app: string, { APPIMAGE, APPDIR }: Environment): string | null {
  if (!APPIMAGE || !APPDIR || !app.startsWith(`${APPDIR}/`)) return null
  return `#!/bin/sh
# Unless it sees this flag, the image may put it first, where Node would refuse it.
exec ${shellQuote(APPIMAGE)} "$@" --no-sandbox
`
}
