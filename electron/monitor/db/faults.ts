import { accessSync, constants, statfsSync } from 'node:fs'
import { codeOf, describeFileError } from '#shared/util/errors'

/** Less than this is of no use to SQLite, which then reports all sorts of errors. */
const NO_ROOM_BYTES = 64 * 1024

const hasCode = (pattern: RegExp) => (error: unknown) => pattern.test(codeOf(error) ?? '')

export const isDamage = hasCode(/^SQLITE_(CORRUPT|NOTADB)/)
export const isLockout = hasCode(/^SQLITE_BUSY(?!_SNAPSHOT)/)
export const isDiskFault = hasCode(/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/)

/** SQLite says "disk I/O error" or "unable to open" for most of these, so the folder is asked. */
export function describeDatabaseError(error: unknown, folder: string): string {
  if (isDamage(error)) return 'the database is damaged'
  if (isLockout(error)) return 'the database is locked by another program'
  if (!isDiskFault(error)) return describeFileError(error)
  try {
    accessSync(folder, constants.W_OK)
    const { bavail, bsize } = statfsSync(folder)
    const isFull = codeOf(error) === 'SQLITE_FULL' || bavail * bsize < NO_ROOM_BYTES
    return isFull ? 'the disk is full' : describeFileError(error)
  } catch (cause) {
    return describeFileError(cause)
  }
}
