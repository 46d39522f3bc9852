import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type Sqlite from 'better-sqlite3'
import { UserError } from '#shared/util/errors'
import { logErrors } from '#electron/platform/errors'
import { makeDataFolder } from '#electron/platform/places'
import { describeDatabaseError, isDamage } from './faults'
import { openPrivateDatabase, takeFileLock } from './file-lock'
import {
  databasePath,
  identityOf,
  markDatabaseMade,
  moveToDamagedCopies,
  wasEmptied,
} from './damaged-copies'
import { MIGRATIONS } from './migrations'

export type Database = Sqlite.Database

/** How long to wait for another process's lock. */
export const BUSY_TIMEOUT_MS = 10_000
/** For work that somebody is waiting behind, and that is tried again anyway. */
export const SHORT_BUSY_TIMEOUT_MS = 2000
const MAGIC = 'SQLite format 3\0'
const USER_VERSION_AT = 60

const tooNew = (path: string) =>
  new UserError(`${path} was written by a newer Perch. Upgrade Perch to open it.`)

function migrate(db: Database, migrations: readonly string[]): void {
  const version = () => Number(db.pragma('user_version', { simple: true }))
  if (version() > migrations.length) throw tooNew(db.name)
  // Lets pruning give pages back. It can only be chosen before the first write.
  if (db.pragma('page_count', { simple: true }) === 0) db.pragma('auto_vacuum = INCREMENTAL')
  db.pragma('journal_mode = WAL')
  // Zeroes a deleted row within its page. Pages that fall empty are cut off the file instead.
  db.pragma('secure_delete = FAST')
  db.pragma('synchronous = NORMAL')
  const applyNext = db.transaction(() => {
    // Read again under the write lock: another process may be migrating too.
    const current = version()
    const next = migrations[current]
    if (next === undefined) return
    db.exec(next)
    db.pragma(`user_version = ${current + 1}`)
  })
  while (version() < migrations.length) applyNext.immediate()
}

function connect(path: string, migrations: readonly string[], busyTimeoutMs: number): Database {
  const db = openPrivateDatabase(path, { timeout: busyTimeoutMs })
  try {
    migrate(db, migrations)
    // Reads the schema, so that damage to it shows now.
    db.prepare('SELECT 1 FROM sqlite_schema')
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** SQLite refuses to read even this from a file that is cut short. */
function versionInHeader(path: string): number {
  const header = Buffer.alloc(USER_VERSION_AT + 4)
  const file = openSync(path, 'r')
  try {
    readSync(file, header)
  } finally {
    closeSync(file)
  }
  return header.toString('latin1').startsWith(MAGIC) ? header.readInt32BE(USER_VERSION_AT) : 0
}

/** Keeps a process from opening one database with the write-ahead log of another. */
function whileAlone<Result>(folder: string, busyTimeoutMs: number, work: () => Result): Result {
  // Where no lock can be made, nothing can be moved either.
  const lock = logErrors('lock the database', () =>
    takeFileLock(join(folder, 'database.lock'), busyTimeoutMs + BUSY_TIMEOUT_MS),
  )
  if (lock === null) throw new Error('another Perch is still opening it')
  try {
    return work()
  } finally {
    lock?.release()
  }
}

/** `identity` names the file that was opened. A damaged one is moved aside, and an empty one made. */
export function openIdentified(folder: string, busyTimeoutMs: number, migrations = MIGRATIONS) {
  const path = databasePath(folder)
  function open() {
    const db = connect(path, migrations, busyTimeoutMs)
    markDatabaseMade(folder)
    return { db, identity: identityOf(path) }
  }
  try {
    makeDataFolder(folder)
    return whileAlone(folder, busyTimeoutMs, () => {
      if (wasEmptied(folder)) moveToDamagedCopies(path)
      try {
        return open()
      } catch (error) {
        if (!isDamage(error)) throw error
        if (versionInHeader(path) > migrations.length) throw tooNew(path)
        moveToDamagedCopies(path)
        return open()
      }
    })
  } catch (error) {
    if (error instanceof UserError) throw error
    throw new UserError(`Cannot open ${path}: ${describeDatabaseError(error, folder)}.`)
  }
}

export function openDatabase(folder: string, migrations = MIGRATIONS): Database {
  return openIdentified(folder, BUSY_TIMEOUT_MS, migrations).db
}

/** For damage that is found after opening. Another process may have dealt with it already. */
export function retireDatabase(folder: string, identity: string | null): void {
  const path = databasePath(folder)
  whileAlone(
    folder,
    BUSY_TIMEOUT_MS,
    () => identityOf(path) === identity && moveToDamagedCopies(path),
  )
}
