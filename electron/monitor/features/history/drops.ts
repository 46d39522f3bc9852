import { randomUUID } from 'node:crypto'
import { open, rm, type FileHandle } from 'node:fs/promises'
import { join } from 'node:path'
import { MAX_DROPPED_FILES } from '#shared/features/history/api'
import { UserError } from '#shared/util/errors'

const ABANDONED_AFTER_MS = 60_000

type Files = Map<string, FileHandle>

/** Holds the content of dropped files until they are imported. */
export class Drops {
  private readonly drops = new Map<string, { files: Files; timer: NodeJS.Timeout }>()

  constructor(private readonly folder: string) {}

  async append(id: string, name: string, bytes: Buffer): Promise<void> {
    const abandon = () => {
      for (const handle of this.take(id).values()) void handle.close()
    }
    const drop = this.drops.get(id) ?? {
      files: new Map<string, FileHandle>(),
      timer: setTimeout(abandon, ABANDONED_AFTER_MS).unref(),
    }
    this.drops.set(id, drop)
    drop.timer.refresh()
    if (!drop.files.has(name)) {
      if (drop.files.size >= MAX_DROPPED_FILES)
        throw new UserError(`A drop can hold at most ${MAX_DROPPED_FILES} files.`)
      drop.files.set(name, await this.namelessFile())
    }
    await drop.files.get(name)!.appendFile(bytes)
  }

  /** The caller closes the files. */
  take(id: string): Files {
    const drop = this.drops.get(id)
    if (!drop) throw new UserError('The dropped files are gone. Drop them again.')
    clearTimeout(drop.timer)
    this.drops.delete(id)
    return drop.files
  }

  /** A log is not masked yet, so no crash may leave it in the data folder. */
  private async namelessFile(): Promise<FileHandle> {
    const path = join(this.folder, `drop-${randomUUID()}`)
    const handle = await open(path, 'wx+', 0o600)
    await rm(path)
    return handle
  }
}
