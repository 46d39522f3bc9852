import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { UserError } from '#shared/util/errors'
import { makeDataFolder } from '../platform/places'
import { describeDatabaseError } from './db/faults'
import { takeFileLock, type FileLock } from './db/file-lock'

const lockPath = (folder: string) => join(folder, 'monitor.lock')

/** The right to be the data folder's one monitor, or null if it is taken. */
export function takeMonitorLock(folder: string, waitMs: number): FileLock | null {
  try {
    makeDataFolder(folder)
    return takeFileLock(lockPath(folder), waitMs)
  } catch (error) {
    throw new UserError(`Cannot write in ${folder}: ${describeDatabaseError(error, folder)}.`)
  }
}

export function isMonitorRunning(folder: string): boolean {
  if (!existsSync(lockPath(folder))) return false
  const lock = takeMonitorLock(folder, 50)
  lock?.release()
  return lock === null
}
