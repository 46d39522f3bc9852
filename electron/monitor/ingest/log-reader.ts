import type { FileHandle } from 'node:fs/promises'
import { isLogLine } from '#shared/events/formats/parse-line'
import type { Cursor, Position } from '../db/files'
import type { Store } from '../db/store'
import { BombCheck } from './bomb-check'
import { identify } from './identify'
import { ingest, type Ingested, type Restoring } from './ingest'
import { batchesOf, ContentChanged, parseEntry, START } from './lines'
import { logBytes, fileStateOf, type FileState, type LogBytes } from './log-file'
import { parseBatch, parsedAhead, type ParsedBatch } from './parsed-batches'
import type { ParserThread } from './parser-thread'
import { parserFor, whyNotALog } from './recognition'

export interface ReadOptions {
  /** Whether its lines can be alerts. */
  isWatched: boolean
  /** Nobody is writing to it, so a last line needs no newline. */
  isFinished: boolean
  /** The file is no longer the one at its path. */
  hasLeft?: boolean
  thread?: ParserThread
  restoring?: Restoring
  /** Return false to stop after this batch. */
  onBatch(result: Ingested, bytesRead: number): boolean
}

/** `changed`: the file is not the one that the saved position refers to. */
export type ReadEnd = 'caught-up' | 'paused' | 'changed'

/** A blank file is no log yet, and has no problem either. */
export interface Sniffed {
  isLog: boolean
  lines: number
  problem: string | null
}

/** One open file at one moment, read into the store under the name `path`. */
export class LogReader {
  private constructor(
    private readonly store: Store,
    private readonly path: string,
    private readonly handle: FileHandle,
    readonly state: FileState,
    private readonly options: ReadOptions,
  ) {}

  static async of(
    store: Store,
    path: string,
    handle: FileHandle,
    options: ReadOptions,
  ): Promise<LogReader> {
    return new LogReader(
      store,
      path,
      handle,
      fileStateOf(await handle.stat({ bigint: true })),
      options,
    )
  }

  /** Looks for a line of a known log among the first `maxBytes`, storing nothing. */
  async sniff(maxBytes: number): Promise<Sniffed> {
    const parse = parserFor(this.path, this.store.folder)
    let lines = 0
    let problem: string | null = null
    for await (const [batch] of this.batches(START, { isFinished: true })) {
      const { bytes, entries, cutOffLine } = batch
      if (entries.some((entry) => isLogLine(parseEntry(batch, entry, parse))))
        return { isLog: true, lines, problem: null }
      lines += entries.length + (cutOffLine ? 1 : 0)
      if (lines > 0) problem ??= whyNotALog(bytes.subarray(entries[0]?.start, entries[0]?.end))
      if (batch.next.offset >= maxBytes) break
    }
    return { isLog: false, lines, problem }
  }

  /** Goes on from the saved position, if this is still the same content. */
  async resume(): Promise<ReadEnd> {
    const saved = this.store.files.position(this.path)
    return saved && this.mayContinue(saved)
      ? this.readFrom(saved.streamId, saved.cursor)
      : 'changed'
  }

  /** Works out from the content what is stored already, and reads the rest. */
  async readFromStart(): Promise<ReadEnd> {
    const saved = this.store.files.position(this.path)
    if (saved)
      this.store.files.doubt(this.path, { streamId: saved.streamId, length: saved.cursor.entry })
    const streamId = await identify(this.store.streams, {
      path: this.path,
      previousId: saved?.streamId,
      hasLeft: this.options.hasLeft ?? false,
      readMarks: () => this.readMarks(),
    }).catch((error: unknown) => {
      if (error instanceof ContentChanged) return 'changed' as const
      throw error
    })
    if (streamId === 'changed') return streamId
    return streamId === null ? this.caughtUp() : this.readFrom(streamId, START)
  }

  private mayContinue(saved: Position): boolean {
    const { inode, size, modified } = this.state
    const wasEditedInPlace =
      size < saved.size || (size === saved.size && modified !== saved.modified)
    // A new log can get the inode number of the one that was rotated away.
    const wasRotated =
      !this.options.hasLeft && this.store.streams.get(saved.streamId).rotatedFrom === this.path
    return inode === saved.inode && saved.cursor.entry > 0 && !wasEditedInPlace && !wasRotated
  }

  /** With `streamId`, they are about to be stored in that stream. */
  private async *batches(
    from: Cursor,
    {
      isFinished = this.options.isFinished,
      streamId,
    }: { isFinished?: boolean; streamId?: number } = {},
  ): AsyncGenerator<[ParsedBatch, LogBytes]> {
    const { store, path, options } = this
    const bytes = await logBytes(this.handle, this.state.size)
    let batches: AsyncIterable<ParsedBatch> = batchesOf(bytes, from, isFinished)
    if (options.thread && streamId)
      batches = parsedAhead(store, { path, streamId }, batches, options.thread)
    // Only parsing tells a packed log from a bomb, so there even known lines are parsed.
    const check = bytes.isEncoded && new BombCheck(from, from.entry > 0 ? this.badLinesSoFar() : 0)
    try {
      for await (const batch of batches) {
        const parsed = check && parseBatch(store, path, batch)
        yield [parsed ? { ...batch, parsed: () => parsed } : batch, bytes]
        if (check && parsed) check.add(batch, parsed, bytes.consumed())
      }
      if (bytes.damage()) throw bytes.damage()
    } finally {
      bytes.close()
    }
  }

  private badLinesSoFar(): number {
    return this.store.files.totals().find(({ path }) => path === this.path)?.badLines ?? 0
  }

  private async *readMarks(): AsyncGenerator<Float64Array> {
    let lines = 0
    try {
      for await (const [{ entries }] of this.batches(START)) {
        lines += entries.length
        yield new Float64Array(entries.map(({ mark }) => mark))
      }
    } catch (error) {
      // The lines before a damaged part are worth storing; reading them reports the damage.
      if (lines === 0 || error instanceof ContentChanged) throw error
    }
  }

  private async readFrom(streamId: number, cursor: Cursor): Promise<ReadEnd> {
    const { store, path, state, options } = this
    const backlog = store.files.backlog(path)
    try {
      for await (const [batch, bytes] of this.batches(cursor, { streamId })) {
        const result = ingest(store, batch, {
          path,
          streamId,
          state,
          restoring: options.restoring,
          isLive({ time }, offset) {
            const wasThere = backlog && (bytes.isEncoded || offset < backlog.bytes)
            return options.isWatched && !(wasThere && time < (backlog.before ?? Infinity))
          },
        })
        if (!options.onBatch(result, bytes.consumed())) return 'paused'
      }
    } catch (error) {
      if (error instanceof ContentChanged) return 'changed'
      throw error
    }
    return this.caughtUp()
  }

  private caughtUp(): ReadEnd {
    if (this.store.files.backlog(this.path))
      this.store.files.setBacklog(this.path, { bytes: 0, before: null })
    return 'caught-up'
  }
}
