import { readFileSync, statSync } from 'node:fs'
import { UserError } from '#shared/text/errors'

const MAX_BYTES = 32 * 1024 * 1024

/** A small file, whole. A pipe in its place would block for ever, and a device would never end. */
export function readRegularFile(path: string): Buffer {
  const stats = statSync(path)
  if (!stats.isFile()) throw new UserError('not a regular file')
  if (stats.size > MAX_BYTES) throw new UserError('larger than 32 MB')
  return readFileSync(path)
}
