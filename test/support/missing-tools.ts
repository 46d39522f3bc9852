import { existsSync } from 'node:fs'
import { join } from 'node:path'

export const SYSTEM_FOLDERS = ['/usr/sbin', '/usr/bin', '/sbin', '/bin']

/** Whether to skip a test, given why its tool cannot be used. With `CI` set it throws instead, which fails the test. */
export function isToolMissing(reason: string | undefined) {
  if (reason !== undefined && process.env.CI)
    throw new Error(`CI is set, so this test fails where it would be skipped: ${reason}`)
  return reason !== undefined
}

/** The same for programs in the system's folders. */
export function isProgramMissing(...programs: string[]) {
  const missing = programs.find(
    (program) => !SYSTEM_FOLDERS.some((folder) => existsSync(join(folder, program))),
  )
  return isToolMissing(missing && `${missing} is not installed`)
}
