import { open, type FileHandle } from 'node:fs/promises'
import { isTooDeep } from '#shared/util/nesting'
import type { Step, TranscriptReader } from '#shared/agents/transcript-step'
import { decoderFor } from '#electron/platform/text-decoding'

const CHUNK_BYTES = 256 * 1024
const MAX_LINE_BYTES = 256 * 1024 * 1024

/** A place in a file: its byte offset, and how many line breaks lie before it. */
export interface Cursor {
  offset: number
  breaks: number
}

export const START: Cursor = { offset: 0, breaks: 0 }

export interface TranscriptLine {
  number: number
  steps: Step[]
  isDamaged: boolean
  next: Cursor
}

export async function bytesAt(file: FileHandle, offset: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, offset)
  return buffer.subarray(0, bytesRead)
}

/** Lines are cut before they are decoded, because a cursor counts the file's own bytes. */
function newlineOf(encoding: string, head: Buffer): Buffer {
  if (encoding === 'utf-16be') return Buffer.of(0, 10)
  if (encoding === 'utf-16le') return Buffer.of(10, 0)
  const hasBareReturns = !head.includes('\n') && head.includes('\r{')
  return Buffer.from(hasBareReturns ? '\r' : '\n')
}

function lineEnd(chunk: Buffer, newline: Buffer, from: number): number {
  let at = chunk.indexOf(newline, from)
  while (at > 0 && at % newline.length !== 0) at = chunk.indexOf(newline, at + 1)
  return at
}

function read(
  text: string | null,
  reader: TranscriptReader,
): Pick<TranscriptLine, 'steps' | 'isDamaged'> {
  const stepsIn = (line: string) => (isTooDeep(line) ? null : reader.readLine(line))
  const steps = text === '' ? [] : text === null ? null : stepsIn(text)
  if (steps) return { steps, isDamaged: false }
  // A writer that died in mid-line leaves its fragment in front of the next whole line.
  const start = text?.lastIndexOf(reader.lineStart) ?? -1
  return { steps: (start > 0 && stepsIn(text!.slice(start))) || [], isDamaged: true }
}

/** A last line that is still being written is left for the next time. */
export async function* linesOf(
  file: FileHandle,
  reader: TranscriptReader,
  from = START,
): AsyncGenerator<TranscriptLine> {
  const head = await bytesAt(file, 0, CHUNK_BYTES)
  const decoder = decoderFor(head)
  const newline = newlineOf(decoder.encoding, head)
  let { offset, breaks } = from
  let pieces: Buffer[] = []
  let length = 0
  function keep(piece: Buffer): void {
    if ((length += piece.length) <= MAX_LINE_BYTES) pieces.push(piece)
  }
  function take() {
    const text = length > MAX_LINE_BYTES ? null : decoder.decode(Buffer.concat(pieces)).trim()
    pieces = []
    length = 0
    return read(text, reader)
  }

  for (;;) {
    const bytes = await bytesAt(file, offset, CHUNK_BYTES)
    const chunk = bytes.subarray(0, bytes.length - (bytes.length % newline.length))
    if (chunk.length === 0) break
    let start = 0
    for (let end; (end = lineEnd(chunk, newline, start)) >= 0;) {
      keep(chunk.subarray(start, end))
      start = end + newline.length
      yield { ...take(), number: ++breaks, next: { offset: offset + start, breaks } }
    }
    keep(chunk.subarray(start))
    offset += chunk.length
  }
  if (length === 0) return
  const last = take()
  if (!last.isDamaged) yield { ...last, number: breaks + 1, next: { offset, breaks } }
}

export async function firstStepOf(
  path: string,
  reader: TranscriptReader,
): Promise<Step | undefined> {
  const file = await open(path)
  try {
    for await (const { steps } of linesOf(file, reader)) if (steps[0]) return steps[0]
    return undefined
  } finally {
    await file.close()
  }
}
