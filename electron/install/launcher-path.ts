import { join } from 'node:path'
import { dataFolder, type Environment } from '../platform/places'
import { PLATFORM } from '../platform/platform'

export const LAUNCHER_NAME = 'perch-hook'
export const launcherPath = (env: Environment) =>
  join(dataFolder(env), 'bin', PLATFORM === 'windows' ? `${LAUNCHER_NAME}.cmd` : LAUNCHER_NAME)
