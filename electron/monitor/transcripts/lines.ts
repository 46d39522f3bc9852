import { isTooDeep } from '#shared/util/nesting'
import type { LineReader, Step, TranscriptReader } from '#shared/agents/transcript-step'
import { decoderFor } from '#electron/platform/text-decoding'
import { CHUNK_BYTES, chunksOf, decompressedChunksOf, openTranscript } from './bytes'

const MAX_LINE_BYTES = 256 * 1024 * 1024

/** A place in a file: its byte offset, after decompression, and how many line breaks lie before it. */
export interface Cursor {
  offset: number
  breaks: number
}

export const START: Cursor = { offset: 0, breaks: 0 }

export interface TranscriptLine {
  number: number
  steps: Step[]
  isDamaged: boolean
  /** Where to go on from later. */
  next: Cursor
}

export interface TranscriptSource {
  path: string
  reader: TranscriptReader
  /** For the steps that name no folder. */
  project?: string | null
}

interface TextLine extends Pick<TranscriptLine, 'number' | 'next'> {
  /** Null if it is too long. */
  text: string | null
  isEnded: boolean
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

/** `head` is how the file begins. A document is given as one line. */
async function* textLines(
  chunks: AsyncIterable<Buffer>,
  head: Buffer,
  from: Cursor,
  isDocument: boolean,
): AsyncGenerator<TextLine> {
  const decoder = decoderFor(head)
  const newline = newlineOf(decoder.encoding, head)
  let { offset, breaks } = from
  let pieces: Buffer[] = []
  let length = 0
  function keep(piece: Buffer): void {
    if ((length += piece.length) <= MAX_LINE_BYTES) pieces.push(piece)
  }
  function take(): string | null {
    const text = length > MAX_LINE_BYTES ? null : decoder.decode(Buffer.concat(pieces)).trim()
    pieces = []
    length = 0
    return text
  }

  let halfCharacter: Buffer = Buffer.alloc(0)
  for await (const more of chunks) {
    const bytes = halfCharacter.length > 0 ? Buffer.concat([halfCharacter, more]) : more
    const chunk = bytes.subarray(0, bytes.length - (bytes.length % newline.length))
    halfCharacter = bytes.subarray(chunk.length)
    let start = 0
    for (let end; (end = isDocument ? -1 : lineEnd(chunk, newline, start)) >= 0;) {
      keep(chunk.subarray(start, end))
      start = end + newline.length
      const number = ++breaks
      yield { text: take(), isEnded: true, number, next: { offset: offset + start, breaks } }
    }
    keep(chunk.subarray(start))
    offset += chunk.length
  }
  if (length > 0)
    yield { text: take(), isEnded: isDocument, number: breaks + 1, next: { offset, breaks } }
}

function read(
  text: string | null,
  readLine: LineReader,
  lineStart: string,
): Pick<TranscriptLine, 'steps' | 'isDamaged'> {
  const stepsIn = (line: string) => (isTooDeep(line) ? null : readLine(line))
  const steps = text === '' ? [] : text === null ? null : stepsIn(text)
  if (steps) return { steps, isDamaged: false }
  // A writer that died in mid-line leaves its fragment in front of the next whole line.
  const start = text?.lastIndexOf(lineStart) ?? -1
  return { steps: (start > 0 && stepsIn(text!.slice(start))) || [], isDamaged: true }
}

async function firstOf<T>(items: AsyncIterable<T>): Promise<T | undefined> {
  for await (const item of items) return item
  return undefined
}

/**
 * The lines that follow a cursor, one in memory at a time. What a file repeats gives steps only where it first stands.
 * A last line that is still being written is left for the next time.
 */
export async function* linesOf(
  { path, reader, project }: TranscriptSource,
  from = START,
): AsyncGenerator<TranscriptLine> {
  const file = await openTranscript(path)
  try {
    const isCompressed = path.endsWith('.zst')
    const start = isCompressed || reader.needsEarlierLines ? START : from
    const head = isCompressed
      ? ((await firstOf(decompressedChunksOf(file))) ?? Buffer.alloc(0))
      : await file.at(0, CHUNK_BYTES)
    const chunks = isCompressed ? decompressedChunksOf(file) : chunksOf(file, start.offset)
    const readLine = reader.start()
    const lines = textLines(chunks, head, start, reader.isDocument?.(path) ?? false)
    for await (const { text, isEnded, number, next } of lines) {
      const line = read(text, readLine, reader.lineStart)
      if (project) for (const step of line.steps) step.cwd ??= project
      if (next.offset > from.offset && (isEnded || !line.isDamaged)) yield { ...line, number, next }
    }
  } finally {
    await file.close()
  }
}

export async function firstStepOf(source: TranscriptSource): Promise<Step | undefined> {
  for await (const { steps } of linesOf(source)) if (steps[0]) return steps[0]
  return undefined
}
