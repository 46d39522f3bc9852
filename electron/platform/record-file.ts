import { dirname } from 'node:path'
import { hashText } from '#shared/util/hash'
import { isRecord } from '#shared/util/records'
import { makePrivateFolder } from './places'
import { isMissing, readRegularFile } from './regular-file'
import { writeAtomically } from './atomic-write'
import { decodeText } from './text-decoding'
import { logUnexpected } from './errors'

/** An id comes from outside, so it is a file name only when it plainly is a safe one. */
export function fileNameFor(id: string): string {
  return /^[a-z0-9][a-z0-9_-]{0,99}$/.test(id) ? id : `_${hashText(id).toString(36)}`
}

/** Null when the file is missing or damaged. */
export function readRecord(path: string): Record<string, unknown> | null {
  if (isMissing(path)) return null
  try {
    const content: unknown = JSON.parse(decodeText(readRegularFile(path)))
    return isRecord(content) ? content : null
  } catch (error) {
    logUnexpected('read a record', error)
    return null
  }
}

/** Not flushed, because a hook must not wait for the disk. */
export function writeRecord(path: string, record: object): void {
  makePrivateFolder(dirname(path))
  writeAtomically(path, `${JSON.stringify(record)}\n`, { flush: false, followLinks: false })
}
