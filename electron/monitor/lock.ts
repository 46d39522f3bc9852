import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf } from '#shared/text/errors'
import { makePrivateFolder } from '../system/places'
import { openPrivateDatabase } from './store/database'

const lockPath = (folder: string) => join(folder, 'monitor.lock')

/**
 * The right to be the data folder's one monitor, or null if it is taken. It is SQLite's file lock,
 * which the system lets go however the process ends, so it is never stale.
 */
export function takeMonitorLock(folder: string, waitMs: number): { release(): void } | null {
  makePrivateFolder(folder)
  const db = openPrivateDatabase(lockPath(folder), { timeout: waitMs })
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE')
    return { release: () => void db.close() }
  } catch (error) {
    db.close()
    if (codeOf(error) === 'SQLITE_BUSY') return null
    throw error
  }
}

export function isMonitorRunning(folder: string): boolean {
  if (!existsSync(lockPath(folder))) return false
  const lock = takeMonitorLock(folder, 50)
  lock?.release()
  return lock === null
}
