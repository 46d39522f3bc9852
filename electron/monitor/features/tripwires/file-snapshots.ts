import { createHash } from 'node:crypto'
import { createReadStream, statSync } from 'node:fs'
import { describeFileError, UserError } from '#shared/util/errors'
import { isInside } from '#shared/util/paths'
import { ignoreErrors, logErrors } from '#electron/platform/errors'
import { readStart } from '#electron/platform/read-start'
import { dataFolder, type Environment } from '#electron/platform/places'
import { walkFolder } from '#electron/monitor/ingest/folder-walk'
import { filesAt, listAt, pluginFiles, pluginsAt } from '#electron/install/steering-files'
import type { FileSnapshot } from './watched-files'
import { hasEntries, isOutdated, steeringOf } from './steering'

export const MAX_WATCHED_FILES = 10_000
export const ABSENT: FileSnapshot = { digest: null, steering: null, stamp: null }

export type TimedSnapshot = FileSnapshot & { changedAt: number }

export function filesUnder(root: string, env: Environment): string[] {
  if (!ignoreErrors(() => statSync(root, { throwIfNoEntry: false })?.isDirectory())) return [root]
  const list = listAt(root, env)
  if (list) return list === 'plugins' ? pluginsAt(root).flatMap(pluginFiles) : filesAt(root)
  // Perch's own files change whenever it records a change.
  return (
    logErrors('list a watched folder', () => walkFolder(root, { skipsNothing: true }).files) ?? []
  ).filter((path) => !isInside(path, dataFolder(env)))
}

export function checkSize(root: string, env: Environment): void {
  if (isInside(root, dataFolder(env)))
    throw new UserError(
      'Perch’s own data folder changes all the time, and the guard protects it already.',
    )
  if (filesUnder(root, env).length > MAX_WATCHED_FILES)
    throw new UserError(
      `${root} holds more than ${MAX_WATCHED_FILES} files. Watch a smaller folder.`,
    )
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256')
  const chunks: AsyncIterable<Buffer> = createReadStream(path)
  for await (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex')
}

/** Reads the file only if its stamp differs from the last snapshot's. The change time cannot be set back. */
export async function snapshotFile(
  path: string,
  last: FileSnapshot | undefined,
  env: Environment,
): Promise<TimedSnapshot> {
  const stats = ignoreErrors(() => statSync(path, { bigint: true, throwIfNoEntry: false }))
  if (!stats?.isFile()) return { ...ABSENT, changedAt: Date.now() }
  const stamp = `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`
  const changedAt = Number(stats.ctimeMs)
  if (last?.stamp === stamp && !(isOutdated(last.steering) && hasEntries(path, env)))
    return { digest: last.digest, steering: last.steering, stamp, changedAt }

  const digest = await digestOf(path).catch(
    (error: unknown) => `unreadable: ${describeFileError(error)}`,
  )
  const steering = hasEntries(path, env) ? steeringOf(path, readStart(path) ?? '', env) : null
  return { digest, stamp, changedAt, steering }
}

/** How every file under `roots` looks now, and how those that were there before do. */
export async function snapshotFiles(
  roots: string[],
  known: Map<string, FileSnapshot>,
  env: Environment,
): Promise<Map<string, TimedSnapshot>> {
  const paths = new Set([
    ...known.keys(),
    ...roots.flatMap((root) => filesUnder(root, env).slice(0, 2 * MAX_WATCHED_FILES)),
  ])
  const snapshots = new Map<string, TimedSnapshot>()
  for (const path of paths) snapshots.set(path, await snapshotFile(path, known.get(path), env))
  return snapshots
}
