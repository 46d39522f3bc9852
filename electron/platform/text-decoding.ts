import { pipeline, Readable } from 'node:stream'
import { StringDecoder } from 'node:string_decoder'
import { createGunzip } from 'node:zlib'

export type Bytes = Iterable<Buffer> | AsyncIterable<Buffer>

const HEAD_BYTES = 4096

export class BinaryFile extends Error {}

/** The same bytes, with a first piece that is long enough to tell their format. */
async function* withLongHead(bytes: Bytes): AsyncGenerator<Buffer> {
  let head: Buffer | null = Buffer.alloc(0)
  for await (const piece of bytes) {
    if (!head) yield piece
    else if ((head = head.length > 0 ? Buffer.concat([head, piece]) : piece).length >= HEAD_BYTES) {
      yield head
      head = null
    }
  }
  if (head) yield head
}

async function* unzipped(bytes: Bytes): AsyncGenerator<Buffer> {
  const pieces = withLongHead(bytes)
  try {
    const first = await pieces.next()
    if (first.done) return
    const head = first.value
    const all = (async function* () {
      yield head
      yield* pieces
    })()
    const isGzip = head[0] === 0x1f && head[1] === 0x8b
    // A failure reaches the reader through the last stream.
    yield* isGzip ? withLongHead(pipeline(Readable.from(all), createGunzip(), () => {})) : all
  } finally {
    await pieces.return(undefined)
  }
}

/** Null for what is not text. UTF-16 without a mark shows by a zero in every other byte. */
function encodingOf(head: Buffer): string | null {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le'
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be'
  if (!head.includes(0)) return 'utf-8'
  const zerosAt = (side: number) => head.filter((byte, at) => at % 2 === side && byte === 0).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.max(even, odd) < head.length / 4 || Math.min(even, odd) > head.length / 50) return null
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function decoderFor(encoding: string): (piece: Buffer) => string {
  if (encoding === 'utf-8') {
    // Several times faster than a streaming TextDecoder.
    const decoder = new StringDecoder()
    return (piece) => decoder.write(piece)
  }
  const decoder = new TextDecoder(encoding)
  return (piece) => decoder.decode(piece, { stream: true })
}

/** The text in a file, piece by piece. Throws `BinaryFile` unless `readsBinary`. */
export async function* textOf(bytes: Bytes, readsBinary: boolean): AsyncGenerator<string> {
  let decode: ((piece: Buffer) => string) | undefined
  for await (const piece of unzipped(bytes)) {
    if (decode) yield decode(piece)
    else {
      const encoding = encodingOf(piece.subarray(0, HEAD_BYTES))
      if (!encoding && !readsBinary) throw new BinaryFile()
      decode = decoderFor(encoding ?? 'utf-8')
      yield decode(piece).replace(/^\uFEFF/, '')
    }
  }
}
