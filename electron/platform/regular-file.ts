import { readFileSync, statSync } from 'node:fs'
import { codeOf, UserError } from '#shared/util/errors'

const MAX_BYTES = 32 * 1024 * 1024

/** A small file, whole. A pipe in its place would block for ever, and a device would never end. */
export function readRegularFile(path: string): Buffer {
  const stats = statSync(path)
  if (!stats.isFile()) throw new UserError('not a regular file')
  if (stats.size > MAX_BYTES) throw new UserError('larger than 32 MB')
  return readFileSync(path)
}

/** For paths that are often missing: an exception costs more than the look itself. */
export function isMissing(path: string): boolean {
  try {
    return !statSync(path, { throwIfNoEntry: false })
  } catch (error) {
    return codeOf(error) === 'ENOTDIR'
  }
}
