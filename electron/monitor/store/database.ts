import { closeSync, openSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describeFileError, UserError } from '#shared/text/errors'
import { makePrivateFolder } from '../../system/places'
import { MIGRATIONS } from './migrations'

export type Database = Sqlite.Database

/** SQLite gives its journal files the mode of the database, so that one is created by hand. */
export function openPrivateDatabase(path: string, options: Sqlite.Options): Database {
  try {
    closeSync(openSync(path, 'wx', 0o600))
  } catch {
    // It exists already, or SQLite is about to say what is wrong.
  }
  return new Sqlite(path, options)
}

function migrate(db: Database, migrations: readonly string[]): void {
  const version = () => Number(db.pragma('user_version', { simple: true }))
  if (version() > migrations.length) {
    throw new UserError(`${db.name} was written by a newer Perch. Upgrade Perch to open it.`)
  }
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

export function openDatabase(folder: string, migrations = MIGRATIONS): Database {
  const path = join(folder, 'perch.db')
  let db: Database | undefined
  try {
    makePrivateFolder(folder)
    db = openPrivateDatabase(path, { timeout: 10_000 })
    migrate(db, migrations)
    return db
  } catch (error) {
    db?.close()
    if (error instanceof UserError) throw error
    throw new UserError(`Cannot open ${path}: ${describeFileError(error)}.`)
  }
}
