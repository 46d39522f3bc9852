import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { ignoreErrors } from './errors'

const MAX_BYTES = 10 * 1024 * 1024

/** The first 10 MB of a regular file as text, or null for anything else. */
export function readStart(path: string): string | null {
  const stats = ignoreErrors(() => statSync(path, { throwIfNoEntry: false }))
  const file = stats?.isFile() ? ignoreErrors(() => openSync(path, 'r')) : undefined
  if (file === undefined) return null
  try {
    const buffer = Buffer.allocUnsafe(Math.min(stats!.size, MAX_BYTES))
    return buffer.toString('utf8', 0, readSync(file, buffer))
  } finally {
    closeSync(file)
  }
}
