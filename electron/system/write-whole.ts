import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs'

/**
 * Replaces a file with all of `text`, or leaves it as it is. write-file-atomic takes a short write
 * for a whole one, and a disk that fills up makes those.
 */
export function writeWhole(path: string, text: string, mode = 0o600): void {
  const target = existsSync(path) ? realpathSync(path) : path
  const temporary = `${target}.${process.pid}.tmp`
  try {
    writeFileSync(temporary, text, { mode, flush: true })
    renameSync(temporary, target)
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary)
    throw error
  }
}
