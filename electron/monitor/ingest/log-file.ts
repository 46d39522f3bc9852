import { constants, statSync, type BigIntStats } from 'node:fs'
import { open, stat, type FileHandle } from 'node:fs/promises'
import { codeOf, UserError } from '#shared/util/errors'
import { decoderFor, MARK_BYTES } from '#electron/platform/text-decoding'
import { isGzip, streamUtf8 } from '#electron/platform/text-stream'

export interface FileState {
  inode: string
  size: number
  modified: number
}

export function fileStateOf(stats: BigIntStats): FileState {
  return { inode: String(stats.ino), size: Number(stats.size), modified: Number(stats.mtimeNs) }
}

/** Differs after any write, even one that puts the modification time back. */
export function stampOf({ ino, size, ctimeNs }: BigIntStats): string {
  return `${ino}:${size}:${ctimeNs}`
}

export function isSameState(a: FileState, b: FileState): boolean {
  return a.inode === b.inode && a.size === b.size && a.modified === b.modified
}

/** A log's content as UTF-8, whatever its encoding on disk. A short read means the end. */
export interface LogBytes {
  /** True when it is decoded on the way, so that reads must not go backwards. */
  isEncoded: boolean
  read(position: number, length: number): Promise<Buffer>
  /** How far into the file on disk the reading has come. */
  consumed(): number
  /** The error that ended the content early. What came before it can still be read. */
  damage(): unknown
  close(): void
}

/** Undefined when nothing is there, without the cost of an exception on every poll. */
export function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false })
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined
    throw error
  }
}

/** Opens for reading only. Opening a pipe or a device could block or have side effects. */
export async function openLog(path: string): Promise<FileHandle> {
  if (!(await stat(path)).isFile()) throw new UserError('not a regular file')
  return open(path, constants.O_RDONLY | constants.O_NONBLOCK)
}

function plainBytes(handle: FileHandle, size: number): LogBytes {
  let consumed = 0
  return {
    isEncoded: false,
    async read(position, length) {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - position)))
      const { bytesRead } = await handle.read(buffer, 0, buffer.length, position)
      consumed = position + bytesRead
      return buffer.subarray(0, bytesRead)
    },
    consumed: () => consumed,
    damage: () => undefined,
    close() {},
  }
}

async function* chunksOf(bytes: LogBytes): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const chunk = await bytes.read(position, 16 * 1024)
    if (chunk.length === 0) return
    position += chunk.length
    yield chunk
  }
}

function decodedBytes(raw: LogBytes, decoded: AsyncIterable<Buffer>): LogBytes {
  const chunks = decoded[Symbol.asyncIterator]()
  let held: Buffer = Buffer.alloc(0)
  let heldFrom = 0
  let failure: unknown
  return {
    isEncoded: true,
    async read(position, length) {
      let parts = [held]
      let end = heldFrom + held.length
      while (end < position + length && !failure) {
        if (end <= position) [parts, heldFrom] = [[], end]
        const next = await chunks.next().catch((error: unknown) => void (failure = error))
        if (!next || next.done) break
        parts.push(next.value)
        end += next.value.length
      }
      held = Buffer.concat(parts).subarray(position - heldFrom)
      heldFrom = Math.min(position, end)
      return held.subarray(0, length)
    },
    consumed: () => raw.consumed(),
    damage: () => failure,
    close: () => void chunks.return?.(),
  }
}

/** Plain UTF-8 is read in place. Anything else is unpacked and decoded from its start. */
export async function logBytes(handle: FileHandle, size: number): Promise<LogBytes> {
  const raw = plainBytes(handle, size)
  const start = await raw.read(0, MARK_BYTES)
  const isPlain = !isGzip(start) && decoderFor(start).encoding === 'utf-8'
  return isPlain ? raw : decodedBytes(raw, streamUtf8(chunksOf(raw)))
}
