import { join } from 'node:path'
import { dataFolder, type Environment } from '../../system/places'
import { PLATFORM } from '../../system/platform'

export const LAUNCHER_NAME = 'perch-hook'
export const launcherPath = (env: Environment) =>
  join(dataFolder(env), 'bin', PLATFORM === 'windows' ? `${LAUNCHER_NAME}.cmd` : LAUNCHER_NAME)
