import { join } from 'node:path'
import { dataFolder, type Environment } from '../../system/places'

export const LAUNCHER_NAME = 'perch-hook'
export const launcherPath = (env: Environment) => join(dataFolder(env), 'bin', LAUNCHER_NAME)

/** A `$` is followed by a closing quote, because Gemini CLI expands `$NAME` in its settings. */
export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`).replaceAll('$', () => `$''`)}'`
}
