import { closeSync, openSync, truncateSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { isDamage, isLockout } from './faults'

/** SQLite gives its journal files the mode of the database, so that one is created by hand. */
export function openPrivateDatabase(path: string, options: Sqlite.Options): Sqlite.Database {
  try {
    closeSync(openSync(path, 'wx', 0o600))
  } catch {
    // It exists already, or SQLite is about to say what is wrong.
  }
  return new Sqlite(path, options)
}

export interface FileLock {
  release(): void
}

function lock(path: string, waitMs: number): FileLock | null {
  const db = openPrivateDatabase(path, { timeout: waitMs })
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return { release: () => void db.close() }
  } catch (error) {
    db.close()
    if (isLockout(error)) return null
    throw error
  }
}

/**
 * Null if it is taken. It is SQLite's file lock, which the system lets go however the process
 * ends, so it is never stale.
 */
export function takeFileLock(path: string, waitMs: number): FileLock | null {
  try {
    return lock(path, waitMs)
  } catch (error) {
    if (!isDamage(error)) throw error
    // It could be read, so nobody holds it, and its content means nothing.
    truncateSync(path)
    return lock(path, waitMs)
  }
}
