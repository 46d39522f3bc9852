import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describeFileError, UserError } from '#shared/util/errors'
import { namesIn } from '#electron/platform/list-folder'
import { makePrivateFolder } from '#electron/platform/places'

/** A disk that damages every new database must not be filled with them. */
const MAX_COPIES = 5
/** Lies beside a copy until its successor is complete, so that a crash only delays the rebuild. */
const UNFINISHED = 'rebuilding'

export const databasePath = (folder: string) => join(folder, 'perch.db')
export const damagedCopiesFolder = (folder: string) => join(folder, 'damaged')

const copiesIn = (folder: string) =>
  namesIn(damagedCopiesFolder(folder)).map((name) => join(damagedCopiesFolder(folder), name))

/** Differs once another file has taken the path. */
export function identityOf(path: string): string | null {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
  return stats ? `${stats.dev}:${stats.ino}` : null
}

/**
 * Moves the database away with its write-ahead log. Connections that are still open follow it, and
 * SQLite leaves the successor's files alone when it closes a database that has moved.
 */
export function moveToDamagedCopies(path: string): void {
  const folder = dirname(path)
  const home = damagedCopiesFolder(folder)
  if (copiesIn(folder).length >= MAX_COPIES) {
    throw new UserError(
      `${path} is damaged again, and ${home} holds ${MAX_COPIES} damaged copies. Check the disk, then delete that folder.`,
    )
  }
  const copy = join(home, new Date().toISOString().replaceAll(':', ''))
  try {
    makePrivateFolder(home)
    mkdirSync(copy, { mode: 0o700 })
    writeFileSync(join(copy, UNFINISHED), '', { mode: 0o600 })
    for (const file of [path, `${path}-wal`])
      if (existsSync(file)) renameSync(file, join(copy, basename(file)))
    rmSync(`${path}-shm`, { force: true })
  } catch (error) {
    if (existsSync(copy) && !existsSync(databasePath(copy))) rmSync(copy, { recursive: true })
    throw new UserError(
      `${path} is damaged, and cannot be moved aside: ${describeFileError(error)}.`,
    )
  }
}

/** The folders of the copies whose successor is not complete yet. */
export function copiesAwaitingRebuild(folder: string): string[] {
  return copiesIn(folder)
    .filter((copy) => existsSync(join(copy, UNFINISHED)) && existsSync(databasePath(copy)))
    .sort()
}

export function markRebuilt(copy: string): void {
  rmSync(join(copy, UNFINISHED), { force: true })
}

/** Nothing that was logged later can be in the copy. */
export function lastWriteTo(copy: string): number {
  const timeOf = (path: string) => {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats?.size ? stats.mtimeMs : 0
  }
  return Math.ceil(Math.max(timeOf(databasePath(copy)), timeOf(`${databasePath(copy)}-wal`)))
}
