import {
  chmodSync,
  chownSync,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'

/**
 * Replaces a file with all of `content`, or leaves it as it is. write-file-atomic takes a short
 * write for a whole one, and a disk that fills up makes those. Without `mode`, the file keeps its own.
 */
export function writeWhole(path: string, content: string | Buffer, mode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false })
  const target = old ? realpathSync(path) : path
  const temporary = `${target}.${process.pid}.tmp`
  try {
    writeFileSync(temporary, content, { mode: 0o600, flush: true })
    // Under sudo, a user's file must stay the user's.
    if (old && process.getuid?.() === 0 && old.uid !== 0) chownSync(temporary, old.uid, old.gid)
    chmodSync(temporary, mode ?? old?.mode ?? 0o600)
    renameSync(temporary, target)
  } catch (error) {
    if (existsSync(temporary)) rmSync(temporary)
    throw error
  }
}
