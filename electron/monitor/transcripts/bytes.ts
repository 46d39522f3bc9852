import { Decompress } from 'fzstd'
import { messageOf, UserError } from '#shared/util/errors'
import { hashBytes, viewOf } from '#shared/util/hash'
import { openLog } from '#electron/monitor/ingest/log-file'
import { linesInDatabase } from './database'

export const CHUNK_BYTES = 256 * 1024
/** Zstandard can expand a byte 32,000 times, so it is fed little at a time. */
const COMPRESSED_STEP_BYTES = 1024
const MARKED_BYTES = 4096

interface TranscriptBytes {
  at(offset: number, length: number): Promise<Buffer>
  close(): Promise<void>
}

export async function openTranscript(path: string): Promise<TranscriptBytes> {
  const lines = linesInDatabase(path)
  if (lines)
    return {
      at: async (offset, length) => lines.subarray(offset, offset + length),
      close: async () => {},
    }
  const file = await openLog(path)
  return {
    async at(offset, length) {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, offset)
      return buffer.subarray(0, bytesRead)
    },
    close: () => file.close(),
  }
}

export async function* chunksOf(file: TranscriptBytes, from: number): AsyncGenerator<Buffer> {
  for (let offset = from; ;) {
    const chunk = await file.at(offset, CHUNK_BYTES)
    if (chunk.length === 0) return
    offset += chunk.length
    yield chunk
  }
}

/** The content of a Zstandard file. */
export async function* decompressedChunksOf(file: TranscriptBytes): AsyncGenerator<Buffer> {
  const ready: Buffer[] = []
  const stream = new Decompress((block) => {
    if (block.length > 0) ready.push(Buffer.from(block))
  })
  function push(bytes: Uint8Array, isLast: boolean): Buffer[] {
    try {
      stream.push(bytes, isLast)
    } catch (error) {
      throw new UserError(`its Zstandard compression is damaged (${messageOf(error)})`)
    }
    return ready.splice(0)
  }
  for await (const chunk of chunksOf(file, 0))
    for (let at = 0; at < chunk.length; at += COMPRESSED_STEP_BYTES)
      yield* push(chunk.subarray(at, at + COMPRESSED_STEP_BYTES), false)
  yield* push(new Uint8Array(), true)
}

/** Stays the same for an offset while the file only grows, and changes when the file is rewritten. */
export async function markAt(path: string, offset: number): Promise<number> {
  const file = await openTranscript(path)
  try {
    const length = Math.min(offset, MARKED_BYTES)
    const ends = [await file.at(0, length), await file.at(offset - length, length)]
    return hashBytes(viewOf(Buffer.concat(ends)))
  } finally {
    await file.close()
  }
}
