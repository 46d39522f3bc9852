import type { Environment } from '../platform/places'

export interface Runtimes {
  node: string
  /** The installed app's executable, which can run as Node. */
  app: string
}

/** The desktop app names its executable in PERCH_APP, since its monitor may run on another. */
export function currentRuntimes(env: Environment): Runtimes {
  const isApp = process.versions.electron !== undefined
  return {
    node: env.PERCH_NODE || (isApp ? '' : process.execPath),
    app: env.PERCH_APP || (isApp ? process.execPath : ''),
  }
}
