import type { EventFilter } from '#shared/api/events'
import { call } from '../../api/client'

/** How many matching events have come since a list was frozen at `upToId`. */
export async function countArrivals(filter: EventFilter, upToId: number): Promise<number> {
  return (await call('events.count', { filter: { ...filter, afterId: upToId } })).count
}
