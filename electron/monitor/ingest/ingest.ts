import { join } from 'node:path'
import type { BadLine } from '#shared/features/sources/api'
import type { ParsedEvent } from '#shared/events/model'
import type { JournalAction, JournalRecord } from '#shared/events/formats/journal'
import { CAUSES, lineAfterFragment } from '#shared/events/formats/parse-line'
import { logFolder } from '#electron/state/logs'
import type { ActionOrigin } from '#shared/api/events'
import type { Arrival } from '../db/event-writer'
import { closeAnsweredAlerts } from '../db/answered-alerts'
import type { Store } from '../db/store'
import { followNickname } from './follow-nickname'
import { ContentChanged, parseEntry } from './lines'
import type { FileState } from './log-file'
import { parseBatch, type ParsedBatch } from './parsed-batches'
import { maskerFor } from '#electron/state/app-masker'
import type { Masker } from '#shared/detection/masker'
import type { PrunedLines } from './pruned-lines'

export interface Restoring {
  pruned: PrunedLines
  origin: ActionOrigin
}

export interface Destination {
  path: string
  streamId: number
  state: FileState
  isLive(event: ParsedEvent, offset: number): boolean
  /** Given, known lines whose events were pruned are stored again. */
  restoring?: Restoring
}

export interface Ingested {
  events: number
  /** Of `events`. */
  restored: number
  alreadyStored: number
  badLines: BadLine[]
}

function wasReadBefore(store: Store, { type, subject, time }: JournalAction): boolean {
  const generation = type === 'gap' && join(logFolder(store.folder), String(subject.file))
  const isWhole = generation && store.files.position(generation)?.cursor.offset === subject.size
  return isWhole || store.actions.has(type, subject, time)
}

function storeJournalRecord(store: Store, record: JournalRecord, masker: Masker): void {
  if (record.record === 'activity') {
    store.activity.add(record, masker)
    if (record.moment === 'start' && record.agent !== null) followNickname(store, record.agent)
    return
  }
  if (record.isCarried && wasReadBefore(store, record)) return
  store.actions.record(record.type, record.origin, record.subject, record.note ?? null, record.time)
  if (record.type === 'approve' || record.type === 'deny')
    closeAnsweredAlerts(store, record.subject, record.origin)
}

function restore(
  store: Store,
  known: Arrival[],
  fileId: number,
  { pruned, origin }: Restoring,
): number {
  if (known.length === 0) return 0
  const isPruned = pruned.among(known.map(({ event }) => event))
  const lost = known.filter((_, n) => isPruned[n])
  if (lost.length === 0) return 0
  const first = store.events.lastId() + 1
  store.writer.add(lost, fileId, Date.now(), { isCounted: true })
  store.actions.record('restore', origin, { events: [[first, store.events.lastId()]] })
  return lost.length
}

/**
 * Stores a batch's new lines and the position after them in one transaction. What is new is
 * decided inside it, so two processes can read the same log at once.
 */
export function ingest(store: Store, batch: ParsedBatch, to: Destination): Ingested {
  const { entries, firstEntry } = batch
  const endEntry = firstEntry + entries.length
  // Parsed before the write lock is taken, so that other writers get their turn.
  const knownBefore = to.restoring
    ? 0
    : Math.max(0, store.streams.get(to.streamId).length - firstEntry)
  const parsed = parseBatch(store, to.path, batch, knownBefore)
  let masker: Masker | undefined
  const theMasker = () => (masker ??= maskerFor(store.folder))
  const afterFragment = (line: string) => lineAfterFragment(line, theMasker().field)

  return store.sql.write(() => {
    const stream = store.streams.get(to.streamId)
    const known = store.streams.marks(stream.id, firstEntry, endEntry)
    if (known.some((mark, n) => mark !== entries[n]!.mark)) throw new ContentChanged()

    const fileId = store.files.idOf(to.path)
    let alreadyStored = known.length
    const arrivals: Arrival[] = []
    const isNews = store.events.newsTest()
    const badLines: BadLine[] = []
    const reject = (entry: number, line: number, cause: string) => {
      store.files.addBadLine(stream.id, entry, fileId, line, cause)
      badLines.push({ file: to.path, line, cause })
    }

    if (known.length < entries.length) {
      const carried = store.streams.carried(stream.id, firstEntry, endEntry)
      store.files.forgetCutOffLine(stream.id, stream.length)
      for (let n = known.length; n < entries.length; n++) {
        const { mark, line, offset } = entries[n]!
        let event = parsed[n - knownBefore]!
        if (carried[n] === mark) {
          alreadyStored++
          continue
        }
        if (typeof event === 'string') reject(firstEntry + n, line, event)
        if (event === CAUSES.notJson) event = parseEntry(batch, entries[n]!, afterFragment)
        if (typeof event === 'string') continue
        if ('record' in event) storeJournalRecord(store, event, theMasker())
        else if (!isNews(event)) alreadyStored++
        else arrivals.push({ event, line, isLive: to.isLive(event, offset) })
      }
      store.streams.append(
        stream,
        entries.slice(known.length).map(({ mark }) => mark),
      )
    }
    if (batch.cutOffLine && stream.length === endEntry)
      reject(endEntry, batch.cutOffLine, CAUSES.cutOff)

    const now = Date.now()
    const knownLines = parsed
      .slice(0, to.restoring ? known.length : 0)
      .flatMap((event, n) =>
        typeof event === 'string' || 'record' in event
          ? []
          : [{ event, line: entries[n]!.line, isLive: false }],
      )
    const restored = to.restoring ? restore(store, knownLines, fileId, to.restoring) : 0
    store.writer.add(arrivals, fileId, now)
    const position = { streamId: stream.id, cursor: batch.next, ...to.state }
    store.files.advance(fileId, position, arrivals.length, entries.length > 0 ? now : null)
    return {
      events: arrivals.length + restored,
      restored,
      alreadyStored: alreadyStored - restored,
      badLines,
    }
  })
}
