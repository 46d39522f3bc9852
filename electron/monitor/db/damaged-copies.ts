import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describeFileError, UserError } from '#shared/util/errors'
import { namesIn } from '#electron/platform/list-folder'
import { makePrivateFolder } from '#electron/platform/places'
import { logErrors } from '#electron/platform/errors'

/** A disk that damages every new database must not be filled with them. */
const MAX_COPIES = 5
/** Lies beside a copy until its successor is complete, so that a crash only delays the rebuild. */
const UNFINISHED = 'rebuilding'

export const databasePath = (folder: string) => join(folder, 'perch.db')
export const damagedCopiesFolder = (folder: string) => join(folder, 'damaged')

const copiesIn = (folder: string) =>
  namesIn(damagedCopiesFolder(folder)).map((name) => join(damagedCopiesFolder(folder), name))

const madeMark = (folder: string) => join(folder, 'database-made')

export function markDatabaseMade(folder: string): void {
  if (!existsSync(madeMark(folder)))
    logErrors('mark the database as made', () =>
      writeFileSync(madeMark(folder), '', { mode: 0o600 }),
    )
}

/** SQLite takes an empty file for a new database, and only the mark shows that it once held one. */
export const wasEmptied = (folder: string) =>
  statSync(databasePath(folder), { throwIfNoEntry: false })?.size === 0 &&
  existsSync(madeMark(folder))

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
    for (const file of [`${path}-shm`, madeMark(folder)]) rmSync(file, { force: true })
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
  const wal = statSync(`${databasePath(copy)}-wal`, { throwIfNoEntry: false })
  return Math.ceil(Math.max(statSync(databasePath(copy)).mtimeMs, wal?.size ? wal.mtimeMs : 0))
}
