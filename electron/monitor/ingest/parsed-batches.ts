import type { ParsedEvent } from '#shared/events/model'
import type { JournalRecord } from '#shared/events/formats/journal'
import { CAUSES, isTooDeep, type Cause } from '#shared/events/formats/parse-line'
import type { Store } from '../db/store'
import { parseEntry, type Batch } from './lines'
import type { ParserThread } from './parser-thread'
import { readAhead } from './read-ahead'
import { isJournal, parserFor } from './recognition'

const BATCHES_AHEAD = 5

export type Parsed = ParsedEvent | JournalRecord | Cause

/** A batch, with what its lines hold if that is known already. */
export interface ParsedBatch extends Batch {
  /** Made only when called for, so that the garbage collector never finds it alive. */
  parsed?: () => Parsed[]
}

/** What each of a batch's lines holds, from the line at `from` on. */
export function parseBatch(store: Store, path: string, batch: ParsedBatch, from = 0): Parsed[] {
  if (batch.parsed) return batch.parsed().slice(from)
  const parse = parserFor(path, store.folder)
  return batch.entries.slice(from).map((entry) => {
    const parsed = parseEntry(batch, entry, parse)
    const isAction = typeof parsed !== 'string' && 'subject' in parsed
    return isAction && isTooDeep(parsed) ? CAUSES.tooDeep : parsed
  })
}

/** Has `thread` parse the next few batches of a stream while the caller stores the one in hand. */
export async function* parsedAhead(
  store: Store,
  { path, streamId }: { path: string; streamId: number },
  batches: AsyncIterable<Batch>,
  thread: ParserThread,
): AsyncGenerator<ParsedBatch> {
  const isEventLog = !isJournal(path, store.folder)

  async function* offered() {
    for await (const batch of batches) {
      const fileId = store.files.likelyId(path)
      const linesBefore = batch.firstEntry - store.streams.get(streamId).length
      // Right if each of those lines becomes an event. A wrong guess costs only the digests.
      const firstId = store.events.lastId() + linesBefore + 1
      const isWanted = isEventLog && linesBefore >= 0
      yield {
        batch,
        result: isWanted
          ? thread.offer(batch, { firstId, fileId, folder: store.folder })
          : undefined,
      }
    }
  }
  for await (const { batch, result } of readAhead(offered(), BATCHES_AHEAD))
    yield { ...batch, parsed: await result }
}
