// Replaces a file with all of its new content, or leaves it as it is. write-file-atomic takes a
// short write for a whole one, and a disk that fills up makes those.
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

interface DraftOptions {
  /** By default a file keeps its own mode, and a new one is for its owner alone. */
  mode?: number
  /** False replaces whatever has the name, even a link, and keeps neither its mode nor its owner. */
  followLinks?: boolean
  /** Where the content waits. It must be on the file's own disk. */
  draftPath?: string
}

/** A file beside the target that takes its place. For content that is written piece by piece. */
export class Draft {
  readonly path: string
  private readonly target: string
  private readonly mode: number
  private readonly owner: [uid: number, gid: number] | undefined

  constructor(path: string, { mode, followLinks = true, draftPath }: DraftOptions = {}) {
    const old = followLinks ? statSync(path, { throwIfNoEntry: false }) : undefined
    this.target = old ? realpathSync(path) : path
    this.path = draftPath ?? `${this.target}.${process.pid}.tmp`
    this.mode = mode ?? old?.mode ?? 0o600
    // Under sudo, a user's file must stay the user's.
    this.owner = old && process.getuid?.() === 0 && old.uid !== 0 ? [old.uid, old.gid] : undefined
  }

  commit(): void {
    if (this.owner) chownSync(this.path, ...this.owner)
    chmodSync(this.path, this.mode)
    renameSync(this.path, this.target)
  }

  discard(): void {
    if (existsSync(this.path)) rmSync(this.path)
  }
}

/** With `flush: false` it does not wait for the disk, and a power cut can lose the content. */
export function writeAtomically(
  path: string,
  content: string | Buffer,
  { flush = true, ...options }: DraftOptions & { flush?: boolean } = {},
): void {
  const draft = new Draft(path, options)
  try {
    writeFileSync(draft.path, content, { mode: 0o600, flush })
    draft.commit()
  } catch (error) {
    draft.discard()
    throw error
  }
}
