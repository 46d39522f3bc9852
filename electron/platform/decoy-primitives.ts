import type { Primitives } from '#shared/detection/decoys/signature'
import { builtin } from './builtin'

const NOTHING = new Uint8Array(0)

/** What follows a gzip header. Inflating that directly ignores the checksum and all after it. */
function deflatedPart(bytes: Uint8Array): Uint8Array {
  const flags = bytes[3] ?? 0
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b || bytes[2] !== 8) return NOTHING
  let at = 10
  if (flags & 4) at += 2 + (bytes[10] ?? 0) + (bytes[11] ?? 0) * 256
  for (const nameOrComment of [8, 16])
    if (flags & nameOrComment) at = bytes.indexOf(0, at) + 1 || bytes.length
  return bytes.subarray(flags & 2 ? at + 2 : at)
}

function tryInflate(bytes: Uint8Array, maxOutputLength: number): Uint8Array | undefined {
  const { inflateRawSync, constants } = builtin('zlib')
  try {
    return inflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength })
  } catch {
    return undefined
  }
}

function gunzip(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const deflated = deflatedPart(bytes)
  if (deflated.length === 0 || maxBytes < 1) return NOTHING
  const whole = tryInflate(deflated, maxBytes)
  if (whole) return whole
  // zlib gives nothing back from a damaged or oversized stream, so find the longest start that works.
  let best: Uint8Array = NOTHING
  for (let good = 0, bad = deflated.length; bad - good > 1;) {
    const middle = (good + bad) >> 1
    const part = tryInflate(deflated.subarray(0, middle), maxBytes)
    if (part) [good, best] = [middle, part]
    else bad = middle
  }
  return best
}

/** Loops that see only one kind of array stay fast, so no Buffer is handed out. */
const plain = ({ buffer, byteOffset, length }: Buffer) => new Uint8Array(buffer, byteOffset, length)

export const primitives: Primitives = {
  sha256: (bytes) => builtin('crypto').createHash('sha256').update(bytes).digest('hex'),
  gunzip,
  toLatin1: ({ buffer, byteOffset, length }) =>
    Buffer.from(buffer, byteOffset, length).toString('latin1'),
  fromLatin1: (text) => plain(Buffer.from(text, 'latin1')),
}
