import { useState } from 'react'
import type { EventFilter } from '#shared/api/events'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { countArrivals } from '../../ui/events/count-arrivals'
import { historyFilter, type HistoryView } from './view'

const PAGE_SIZE = 50
const PAGES_LOADED = 4

interface PagingState {
  view: HistoryView
  /** The first of the pages in memory. */
  page: number
  /** The last event of each page that has been scrolled past. */
  cursors: { time: number; id: number }[]
  /** While someone reads, the list shows this moment and counts what has come since. */
  frozenFilter: EventFilter | null
}

async function loadPages({ view, page, cursors, frozenFilter }: PagingState) {
  const filter = frozenFilter ?? historyFilter(view)
  const loaded = await call('history.page', {
    filter,
    limit: PAGE_SIZE * PAGES_LOADED,
    after: cursors[page - 1],
  })
  return {
    ...loaded,
    view,
    offset: page * PAGE_SIZE,
    filter: { ...filter, upToId: loaded.upToId },
    newCount: frozenFilter ? await countArrivals(historyFilter(view), loaded.upToId) : 0,
  }
}

/** A list without end, of which only the pages around the visible rows are in memory. */
export function usePages(view: HistoryView) {
  const initialState = (): PagingState => ({ view, page: 0, cursors: [], frozenFilter: null })
  const [state, setState] = useState(initialState)
  if (state.view !== view) setState(initialState())
  const { data, error } = useCustomQuery(
    ['history page', state.view, state.page, state.frozenFilter],
    () => loadPages(state),
  )

  function follow(firstVisible: number, isReading: boolean): void {
    if (data?.view !== state.view) return
    const cursors = [...state.cursors]
    for (let at = PAGE_SIZE - 1; at < data.events.length; at += PAGE_SIZE) {
      const { time, id } = data.events[at]!
      cursors[Math.floor((data.offset + at) / PAGE_SIZE)] = { time: Date.parse(time), id }
    }
    const page = Math.min(cursors.length, Math.max(0, Math.floor(firstVisible / PAGE_SIZE) - 1))
    const frozenFilter = isReading ? (state.frozenFilter ?? data.filter) : null
    if (page !== state.page || frozenFilter !== state.frozenFilter)
      setState({ ...state, page, cursors, frozenFilter })
  }

  const loadedEnd = data ? data.offset + data.events.length : 0
  return {
    data,
    error,
    length: data?.hasMore ? Math.max(loadedEnd, state.cursors.length * PAGE_SIZE) : loadedEnd,
    follow,
    showNew: () => setState(initialState()),
  }
}

export type Pages = ReturnType<typeof usePages>
