import { useState } from 'react'
import { MAX_FEED_GROUPS } from '#shared/features/live/api'
import type { EventFilter, Feed, FeedGroup } from '#shared/api/events'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { acknowledge } from '../../ui/events/acknowledge'
import { countArrivals } from '../../ui/events/count-arrivals'
import { feedFilter, type LiveView } from './view'

const PAGE_SIZE = 100
const PAUSE_MS = 50

export interface FeedPage extends Feed {
  view: LiveView
  /** Matches exactly the events on this page and below it, now and later. */
  filter: EventFilter
  newCount: number
}

interface FeedState {
  view: LiveView
  limit: number
  selectedKey: number | null
  isScrolled: boolean
  isPointing: boolean
  /** While someone reads, the feed shows this moment and counts what has come since. */
  frozenFilter: EventFilter | null
}

const initialState = (view: LiveView): FeedState => ({
  view,
  limit: PAGE_SIZE,
  selectedKey: null,
  isScrolled: false,
  isPointing: false,
  frozenFilter: null,
})

async function loadPage({ view, limit, frozenFilter }: FeedState): Promise<FeedPage> {
  const asked = frozenFilter ?? feedFilter(view)
  const feed = await call('events.feed', { filter: asked, limit })
  const filter = { ...asked, upToId: feed.upToId }
  const newCount = frozenFilter ? await countArrivals(feedFilter(view), feed.upToId) : 0
  return { ...feed, view, filter, newCount }
}

export function useFeed(view: LiveView) {
  const [state, setState] = useState(() => initialState(view))
  if (state.view !== view) setState(initialState(view))
  const { data: page, error } = useCustomQuery(
    ['feed', state.view, state.limit, state.frozenFilter],
    () => loadPage(state),
    { pauseMs: PAUSE_MS, hasPriority: true },
  )
  const groups = page?.groups ?? []
  const selectedAt = groups.findIndex(({ key }) => key === state.selectedKey)

  function update(change: Partial<FeedState>): void {
    setState((last) => {
      const next = { ...last, ...change }
      const isReading = next.selectedKey !== null || next.isScrolled || next.isPointing
      const shown = page?.view === next.view ? page.filter : null
      return { ...next, frozenFilter: isReading ? (next.frozenFilter ?? shown) : null }
    })
  }

  const select = (group: FeedGroup | undefined) => update({ selectedKey: group?.key ?? null })
  // The selected row has left the list, perhaps acknowledged from elsewhere.
  const isFrozenPage =
    page?.view === view && state.view === view && page.upToId === state.frozenFilter?.upToId
  if (isFrozenPage && state.selectedKey !== null && selectedAt < 0) select(undefined)

  return {
    page,
    error,
    selected: groups[selectedAt],
    selectedAt,
    select,
    step: (by: 1 | -1) => select(groups[Math.max(0, Math.min(groups.length - 1, selectedAt + by))]),
    setScrolled: (isScrolled: boolean) => isScrolled !== state.isScrolled && update({ isScrolled }),
    setPointing: (isPointing: boolean) =>
      (!isPointing || !state.isPointing) && update({ isPointing }),
    showNew: () => setState(initialState(view)),
    loadMore: () =>
      groups.length === state.limit &&
      state.limit < MAX_FEED_GROUPS &&
      update({ limit: Math.min(state.limit * 2, MAX_FEED_GROUPS) }),
    acknowledge(group: FeedGroup, note?: string): void {
      if (!page || group.unacknowledged === 0) return
      acknowledge({ filter: { ...page.filter, group: group.key } }, note)
      // In the list of open alerts the row is about to go, so the next one takes its place.
      if (view.onlyOpenAlerts && group.key === state.selectedKey)
        select(groups[selectedAt + 1] ?? groups[selectedAt - 1])
    },
  }
}

export type FeedController = ReturnType<typeof useFeed>
