import { mkdirSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf, describeFileError, UserError } from '#shared/util/errors'
import { makeDataFolder } from './places'

/** A change takes milliseconds, so a lock this old belongs to a process that has died. */
const STALE_MS = 10_000
const RETRY_MS = 5

function take(lock: string): boolean {
  try {
    mkdirSync(lock, { mode: 0o700 })
    return true
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error
    const takenAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    if (Math.abs(Date.now() - takenAt) > STALE_MS) rmSync(lock, { recursive: true, force: true })
    return false
  }
}

/**
 * Lets one process at a time read, change and write a file at the top of the data folder. Unlike
 * SQLite's lock it needs no native module, so a locked-out user can always reset the policy.
 * `giveUpAt` is a time on `performance.now()`'s clock.
 */
export function whileLocked<Result>(
  path: string,
  change: () => Result,
  giveUpAt = Infinity,
): Result {
  const lock = `${path}.lock`
  try {
    makeDataFolder(dirname(path))
    while (!take(lock)) {
      if (performance.now() > giveUpAt) throw new UserError('another process is changing it')
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS)
    }
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${describeFileError(error)}.`)
  }
  try {
    return change()
  } finally {
    rmSync(lock, { recursive: true, force: true })
  }
}
