import { statSync } from 'node:fs'
import { open, type FileHandle } from 'node:fs/promises'
import { basename, dirname, parse } from 'node:path'
import { pathsIn } from '#electron/monitor/ingest/rotation'
import { cannotWrite } from './destination'
import { unfinishedLines, type Sink } from './sink'
import type { Batch } from './position'

/** How many of `bytes` the file holds from `offset` on. */
async function matchLength(file: FileHandle, offset: number, bytes: Buffer): Promise<number> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(bytes.length), 0, bytes.length, offset)
  let length = 0
  while (length < bytesRead && buffer[length] === bytes[length]) length++
  return length
}

async function matchLengthAt(path: string, offset: number, bytes: Buffer): Promise<number> {
  if (!statSync(path).isFile()) return 0
  const file = await open(path, 'r')
  return matchLength(file, offset, bytes).finally(() => file.close())
}

/**
 * A file that others may rename, empty or delete at any time, so it is opened anew for each batch.
 * It only ever grows: a shipper that has read half a line gets the other half.
 */
export class FileSink implements Sink {
  readonly target: string
  private header = Buffer.alloc(0)

  constructor(readonly path: string) {
    this.target = path
  }

  size(): number {
    return statSync(this.path, { throwIfNoEntry: false })?.size ?? 0
  }

  begin(header: string): Promise<void> {
    this.header = Buffer.from(header)
    return this.withFile((file) => this.completeHeader(file))
  }

  append(text: string, beforeWriting: (batch: Batch) => void): Promise<void> {
    return this.withFile(async (file) => {
      await this.completeHeader(file)
      await this.endLine(file)
      beforeWriting({ text, offset: (await file.stat()).size, fileId: null })
      await file.appendFile(text)
      await file.datasync()
    })
  }

  recover({ text, offset }: Batch): Promise<string> {
    const bytes = Buffer.from(text)
    return this.withFile(async (file) => {
      let written = await matchLength(file, offset, bytes)
      if (written > 0 && offset + written === (await file.stat()).size) {
        await file.appendFile(bytes.subarray(written))
        await file.datasync()
        return ''
      }
      // Rotation may have moved or copied what was written to a file beside this one.
      for (const other of pathsIn(dirname(this.path))) {
        if (!basename(other).startsWith(parse(this.path).name)) continue
        written = Math.max(written, await matchLengthAt(other, offset, bytes).catch(() => 0))
      }
      return unfinishedLines(bytes, written)
    })
  }

  private async completeHeader(file: FileHandle): Promise<void> {
    const { size } = await file.stat()
    if (size < this.header.length && (await matchLength(file, 0, this.header)) === size)
      await file.appendFile(this.header.subarray(size))
  }

  /** Whatever else left half a line must not spoil the next one. */
  private async endLine(file: FileHandle): Promise<void> {
    const { size } = await file.stat()
    if (size > 0 && (await matchLength(file, size - 1, Buffer.from('\n'))) === 0)
      await file.appendFile(this.header.length > 0 ? '\r\n' : '\n')
  }

  private async withFile<Result>(work: (file: FileHandle) => Promise<Result>): Promise<Result> {
    let file: FileHandle | undefined
    try {
      file = await open(this.path, 'a+', 0o600)
      await file.chmod(0o600)
      return await work(file)
    } catch (error) {
      throw cannotWrite(this.path, error)
    } finally {
      await file?.close()
    }
  }
}
