import { pipeline, Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { decoderFor, MARK_BYTES } from './text-decoding'

export type Bytes = Iterable<Buffer> | AsyncIterable<Buffer>

/** Git, too, takes a file for binary by a zero byte near its start. */
const BINARY_CHECK_LENGTH = 4096

export const isGzip = (start: Buffer) => start[0] === 0x1f && start[1] === 0x8b

/** Sends the bytes through a step that depends on how they start, however they are cut up. */
async function* byStart<Piece>(
  bytes: Bytes,
  step: (start: Buffer, all: AsyncIterable<Buffer>) => AsyncIterable<Piece>,
): AsyncGenerator<Piece> {
  const pieces = (async function* () {
    yield* bytes
  })()
  try {
    let start: Buffer = Buffer.alloc(0)
    while (start.length < MARK_BYTES) {
      const next = await pieces.next()
      if (next.done) break
      start = start.length > 0 ? Buffer.concat([start, next.value]) : next.value
    }
    const all = async function* () {
      yield start
      yield* pieces
    }
    yield* step(start, all())
  } finally {
    await pieces.return()
  }
}

function unzipped(bytes: Bytes): AsyncGenerator<Buffer> {
  return byStart<Buffer>(bytes, (start, all) =>
    // A failure reaches the reader through the last stream, so the callback has nothing to do.
    isGzip(start)
      ? pipeline(Readable.from(all), createGunzip({ chunkSize: 65_536 }), () => {})
      : all,
  )
}

async function* decoded(start: Buffer, all: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = decoderFor(start)
  for await (const piece of all) yield decoder.decode(piece, { stream: true })
}

/** The text of a file, gzipped or not, piece by piece. `onBinary` may throw to stop the reading. */
export async function* streamText(bytes: Bytes, onBinary = () => {}): AsyncGenerator<string> {
  let unchecked = BINARY_CHECK_LENGTH
  for await (const text of byStart(unzipped(bytes), decoded)) {
    if (unchecked > 0 && text.slice(0, unchecked).includes('\0')) {
      unchecked = 0
      onBinary()
    }
    unchecked -= text.length
    yield text
  }
}

/** The same as UTF-8 bytes. UTF-8 passes untouched, since read positions and hashes count its bytes. */
export function streamUtf8(bytes: Bytes): AsyncGenerator<Buffer> {
  return byStart(unzipped(bytes), async function* (start, all) {
    if (decoderFor(start).encoding === 'utf-8') yield* all
    else for await (const text of decoded(start, all)) yield Buffer.from(text)
  })
}

export class BinaryFile extends Error {}

/** An `onBinary` for `streamText`. */
export function refuseBinary(): never {
  throw new BinaryFile()
}
