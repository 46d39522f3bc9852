import { createHash } from 'node:crypto'
import { CAUSES, MAX_LINE_BYTES, parseLine, type Cause } from '#shared/events/formats/parse-line'
import { hashBytes, viewOf } from '#shared/util/hash'
import type { Cursor } from '../db/files'
import type { LogBytes } from './log-file'

/** Small enough that storing one batch never holds up a click. */
const BATCH_BYTES = 512 * 1024
/** Short lines, which are bad ones, would otherwise make a batch last for seconds. */
const BATCH_ENTRIES = 2048
const SEAL_BYTES = 32 * 1024
const NEWLINE = 0x0a
const TOO_LONG_MARK = 1

const sealOf = (bytes: Buffer) => createHash('sha1').update(bytes).digest('base64').slice(0, 16)

export const START: Cursor = {
  offset: 0,
  line: 0,
  entry: 0,
  skipping: false,
  seal: sealOf(Buffer.of()),
}

/** The bytes before the cursor are no longer the ones that were read. */
export class ContentChanged extends Error {}

/** A non-blank line: bytes `start` to `end` of its batch, without the white space around them. */
export interface Entry {
  mark: number
  line: number
  offset: number
  start: number
  end: number
}

export interface Batch {
  bytes: Buffer
  entries: Entry[]
  /** The place of `entries[0]` in the stream. */
  firstEntry: number
  next: Cursor
  /** The number of a last line that its writer never finished. */
  cutOffLine?: number
}

export const isTooLong = ({ mark }: Entry) => mark === TOO_LONG_MARK

export function parseEntry<Parsed>(
  { bytes }: Batch,
  entry: Entry,
  parse: (line: string) => Parsed,
): Parsed | Cause {
  if (isTooLong(entry)) return CAUSES.tooLong
  return parse(bytes.toString('utf8', entry.start, entry.end))
}

function entryAt(
  bytes: DataView,
  from: number,
  to: number,
  line: number,
  base: number,
): Entry | null {
  let start = from
  let end = to
  if (end - start >= 3 && bytes.getUint16(start) === 0xefbb && bytes.getUint8(start + 2) === 0xbf)
    start += 3
  while (start < end && bytes.getUint8(start) <= 0x20) start++
  while (end > start && bytes.getUint8(end - 1) <= 0x20) end--
  if (start >= end) return null
  const mark = end - start > MAX_LINE_BYTES ? TOO_LONG_MARK : hashBytes(bytes, start, end)
  return { mark, line, offset: base + from, start, end }
}

/** Room for the longest line with a byte order mark and CRLF. */
const LONGEST_READ = MAX_LINE_BYTES + 5

async function readBatch(source: LogBytes, cursor: Cursor): Promise<Batch & { rest: number }> {
  // One read covers the sealed bytes and the new ones, so a rewrite cannot slip in between.
  const lead = Math.min(cursor.offset, SEAL_BYTES)
  const base = cursor.offset - lead
  let bytes = await source.read(base, lead + BATCH_BYTES)
  if (bytes.length === lead + BATCH_BYTES && !bytes.includes(NEWLINE, lead)) {
    bytes = await source.read(base, lead + LONGEST_READ)
  }
  if (sealOf(bytes.subarray(0, lead)) !== cursor.seal) throw new ContentChanged()

  const entries: Entry[] = []
  const view = viewOf(bytes)
  let { line, skipping } = cursor
  let at = lead
  for (let end; (end = bytes.indexOf(NEWLINE, at)) !== -1; at = end + 1) {
    if (entries.length === BATCH_ENTRIES) break
    line++
    const entry = skipping ? null : entryAt(view, at, end, line, base)
    if (entry) entries.push(entry)
    skipping = false
    for (; bytes[end + 1] === NEWLINE; end++) line++
  }
  if (!skipping && entries.length === 0 && bytes.length - at >= LONGEST_READ) {
    entries.push({ mark: TOO_LONG_MARK, line: line + 1, offset: base + at, start: 0, end: 0 })
    skipping = true
  }
  if (skipping) at = bytes.length

  const seal = sealOf(bytes.subarray(Math.max(0, at - SEAL_BYTES), at))
  const next = { offset: base + at, line, entry: cursor.entry + entries.length, skipping, seal }
  return { bytes, entries, firstEntry: cursor.entry, next, rest: at }
}

/**
 * The complete lines from `from` on, in constant memory. With `isFinished`, a last line without a
 * newline is taken too, but the cursor stays before it in case the file grows after all.
 */
export async function* batchesOf(
  source: LogBytes,
  from: Cursor,
  isFinished: boolean,
): AsyncGenerator<Batch> {
  for (let cursor = from; ;) {
    const batch = await readBatch(source, cursor)
    if (batch.next.offset > cursor.offset) {
      yield batch
      cursor = batch.next
      continue
    }
    const { bytes, rest } = batch
    const last = entryAt(viewOf(bytes), rest, bytes.length, cursor.line + 1, cursor.offset - rest)
    if (!last || !isFinished || source.damage()) return
    const isCutOff = parseEntry(batch, last, parseLine) === CAUSES.notJson
    yield isCutOff ? { ...batch, cutOffLine: last.line } : { ...batch, entries: [last] }
    return
  }
}
