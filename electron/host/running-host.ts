import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { ignoreErrors, logError, logErrors } from '../platform/errors'
import { dataFolder, type Environment } from '../platform/places'
import { StateFile } from '../platform/state-file'
import { loadHostToken, removeHostKey, saveHostKey } from '../state/host-token'

const host = z.object({
  version: z.literal(1),
  pid: z.int().nullable(),
  /** Null for the desktop window. The file holds it without its token. */
  url: z.string().nullable(),
})
export type RunningHost = z.infer<typeof host>

const NO_HOST: RunningHost = { version: 1, pid: null, url: null }
const hostFile = (env: Environment) =>
  new StateFile(join(dataFolder(env), 'host.json'), host, NO_HOST)

/** A fragment is never sent, so the token stays out of requests and Referer headers. */
export const addressWith = (url: string, token: string) => `${new URL(url).origin}/#token=${token}`

/** Lets a second start name the first. Only the monitor lock says whether it still runs. */
export function announceHost(
  env: Environment,
  served: { origin: string; key: Buffer } | null,
): void {
  const file = hostFile(env)
  try {
    if (served) saveHostKey(dataFolder(env), served.key)
    else removeHostKey(dataFolder(env))
    file.write({ version: 1, pid: process.pid, url: served && `${served.origin}/` })
  } catch (error) {
    logError('announce the host', error)
    // A full disk must not cost the user the Halt button. The last host's address would mislead.
    ignoreErrors(() => rmSync(file.path, { force: true }))
  }
}

export function announcedHost(env: Environment): RunningHost {
  const read = () => {
    const { url, ...rest } = hostFile(env).read()
    // Perch 0.1.0 wrote the whole address.
    const isWhole = url === null || url.includes('#')
    return { ...rest, url: isWhole ? url : addressWith(url, loadHostToken(dataFolder(env))) }
  }
  return logErrors('read the host’s address', read) ?? NO_HOST
}
