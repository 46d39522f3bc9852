import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { ignoreErrors } from './errors'
import { decodeText } from './text-decoding'

const MAX_BYTES = 10 * 1024 * 1024

/** The first 10 MB of a regular file, or null for anything else. */
function readStartBytes(path: string): Buffer | null {
  const stats = ignoreErrors(() => statSync(path, { throwIfNoEntry: false }))
  const file = stats?.isFile() ? ignoreErrors(() => openSync(path, 'r')) : undefined
  if (file === undefined) return null
  try {
    const buffer = Buffer.allocUnsafe(Math.min(stats!.size, MAX_BYTES))
    return buffer.subarray(0, readSync(file, buffer))
  } finally {
    closeSync(file)
  }
}

export function readTextStart(path: string): string | null {
  const bytes = readStartBytes(path)
  return bytes && decodeText(bytes)
}

/** As an agent reads its settings: as UTF-8 whatever the file holds, with any byte order mark. */
export const readStart = (path: string) => readStartBytes(path)?.toString() ?? null
