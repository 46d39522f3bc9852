import type { EventFilter, PerchEvent } from '#shared/api/events'
import type { Store } from '../db/store'
import { ACKNOWLEDGED, Block, BLOCK_SIZE } from '../db/block'
import { EventIndex } from './event-index'
import { placeFutureEvents } from './future'
import { Selection } from './selection'

const PAGE_SIZE = 512

export interface Page {
  events: PerchEvent[]
  /** Every id up to this one has been looked at. */
  upToId: number
}

/** The matches among ids that lie in one block, found with an index of only that block. */
function matchingIds(store: Store, filter: EventFilter, afterId: number, upToId: number): number[] {
  const number = Math.floor(afterId / BLOCK_SIZE)
  const index = new EventIndex(store)
  const block = (index.blocks[number] = new Block(number))
  index.lastId = upToId
  const packed = store.events.packedBlock(number)
  if (packed) block.unpack(packed, index.dictionary)
  else for (const row of store.events.indexRows(afterId, upToId)) block.put(row, index.dictionary)
  placeFutureEvents(store, block, Date.now())
  if (filter.acknowledged !== undefined) {
    const sql = 'SELECT event_id FROM acknowledgements WHERE event_id > ? AND event_id <= ?'
    for (const id of store.sql.values<number>(sql, afterId, upToId))
      block.flags[id - block.firstId]! |= ACKNOWLEDGED
  }
  const matches = new Selection(index, { ...filter, afterId, upToId }).matchesIn(block)
  return Array.from(matches, (at) => block.firstId + at).reverse()
}

/**
 * The matches that are stored now, lowest id first, in memory that does not grow with the history.
 * Each block ends with a page, even an empty one, so that the caller can yield and note progress.
 */
export function* inStoredOrder(store: Store, filter: EventFilter): Generator<Page> {
  const lastId = Math.min(filter.upToId ?? Infinity, store.events.lastId())
  for (let afterId = filter.afterId ?? 0; afterId < lastId;) {
    const start = afterId
    const end = Math.min(lastId, (Math.floor(start / BLOCK_SIZE) + 1) * BLOCK_SIZE)
    const ids = store.sql.snapshot(() => matchingIds(store, filter, start, end))
    do {
      const page = ids.splice(0, PAGE_SIZE)
      afterId = ids.length > 0 ? page.at(-1)! : end
      yield { events: store.events.byIds(page), upToId: afterId }
    } while (ids.length > 0)
  }
}
