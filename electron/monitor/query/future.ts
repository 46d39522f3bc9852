import { SKEW_MS } from '../db/clock'
import type { Store } from '../db/store'
import { BLOCK_SIZE, PRESENT, type Block } from '../db/block'

/** A live line is stamped up to this long before it arrives. */
const READING_LAG_MS = 2000

/**
 * Places the events that are stamped in the future at their arrival, for filters, order and
 * retention. Only the copy in memory changes. True when there was one.
 */
export function placeFutureEvents({ sql }: Store, block: Block, now: number): boolean {
  const limit = now + SKEW_MS
  if (block.newest <= limit) return false
  const { firstId, time, flags } = block
  const arrivals = sql.arrays<[id: number, received: number]>(
    'SELECT id, received FROM events WHERE id >= ? AND id < ? ORDER BY id DESC',
    firstId,
    firstId + BLOCK_SIZE,
  )
  // An event that arrived under a wrong clock came before the next one.
  const firstOfNext = 'SELECT received FROM events WHERE id >= ? ORDER BY id LIMIT 1'
  let arrival = Math.min(now, sql.value<number>(firstOfNext, firstId + BLOCK_SIZE) ?? now)
  for (const [id, received] of arrivals) {
    const at = id - firstId
    if (received <= now) arrival = received
    if (flags[at]! & PRESENT && time[at]! > limit)
      time[at] = received <= now ? received : arrival - READING_LAG_MS
  }
  block.shrink()
  return true
}
