import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { ignoreErrors, logError, logErrors } from '../platform/errors'
import { dataFolder, type Environment } from '../platform/places'
import { StateFile } from '../platform/state-file'

const host = z.object({
  version: z.literal(1),
  pid: z.int().nullable(),
  /** Null for the desktop window. */
  url: z.string().nullable(),
})
export type RunningHost = z.infer<typeof host>

const NO_HOST: RunningHost = { version: 1, pid: null, url: null }
const hostFile = (env: Environment) =>
  new StateFile(join(dataFolder(env), 'host.json'), host, NO_HOST)

/** Lets a second start name the first. Only the monitor lock says whether it still runs. */
export function announceHost(env: Environment, url: string | null): void {
  const file = hostFile(env)
  try {
    file.write({ version: 1, pid: process.pid, url })
  } catch (error) {
    logError('announce the host', error)
    // A full disk must not cost the user the Halt button. The last host's address would mislead.
    ignoreErrors(() => rmSync(file.path, { force: true }))
  }
}

export function announcedHost(env: Environment): RunningHost {
  return logErrors('read the host’s address', () => hostFile(env).read()) ?? NO_HOST
}
