import { useState } from 'react'
import type { EventFilter } from '#shared/api/events'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { historyFilter, type HistoryView } from './view'

const PAGE = 50
const PAGES_LOADED = 4

interface Reading {
  view: HistoryView
  /** The first of the pages in memory. */
  page: number
  /** The last event of each page that has been scrolled past. */
  ends: { time: number; id: number }[]
  /** While someone reads, the list shows this moment and counts what has come since. */
  held: EventFilter | null
}

async function load({ view, page, ends, held }: Reading) {
  const filter = held ?? historyFilter(view)
  const loaded = await call('history.page', {
    filter,
    limit: PAGE * PAGES_LOADED,
    after: ends[page - 1],
  })
  const arrivals =
    held &&
    (await call('events.count', { filter: { ...historyFilter(view), afterId: loaded.upToId } }))
  return {
    ...loaded,
    view,
    offset: page * PAGE,
    filter: { ...filter, upToId: loaded.upToId },
    newCount: arrivals?.count ?? 0,
  }
}

/** A list without end, of which only the pages around the visible rows are in memory. */
export function usePages(view: HistoryView) {
  const afresh = (): Reading => ({ view, page: 0, ends: [], held: null })
  const [reading, setReading] = useState(afresh)
  if (reading.view !== view) setReading(afresh())
  const { data, error } = useCustomQuery(
    ['history page', reading.view, reading.page, reading.held],
    () => load(reading),
  )

  function follow(firstVisible: number, isReading: boolean): void {
    if (data?.view !== reading.view) return
    const ends = [...reading.ends]
    for (let at = PAGE - 1; at < data.events.length; at += PAGE) {
      const { time, id } = data.events[at]!
      ends[Math.floor((data.offset + at) / PAGE)] = { time: Date.parse(time), id }
    }
    const page = Math.min(ends.length, Math.max(0, Math.floor(firstVisible / PAGE) - 1))
    const held = isReading ? (reading.held ?? data.filter) : null
    if (page !== reading.page || held !== reading.held) setReading({ ...reading, page, ends, held })
  }

  const loadedEnd = data ? data.offset + data.events.length : 0
  return {
    data,
    error,
    length: data?.hasMore ? Math.max(loadedEnd, reading.ends.length * PAGE) : loadedEnd,
    follow,
    showNew: () => setReading(afresh()),
  }
}

export type Pages = ReturnType<typeof usePages>
