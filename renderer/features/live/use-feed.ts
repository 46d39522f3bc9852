import { useEffect, useState } from 'react'
import { MAX_FEED_GROUPS } from '#shared/features/live/api'
import type { EventFilter, Feed, FeedGroup } from '#shared/api/events'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { acknowledgeWithNote } from '../../ui/events/acknowledge'
import { countArrivals } from '../../ui/events/count-arrivals'
import { inPlace } from '../../ui/address-bar'
import { feedFilter, useOpenRow, type LiveView } from './view'
import { groupSubject } from '../../ui/events/notes'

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
  isScrolled: boolean
  isPointing: boolean
  /** While someone reads, the feed shows this moment and counts what has come since. */
  frozenFilter: EventFilter | null
}

const initialState = (view: LiveView): FeedState => ({
  view,
  limit: PAGE_SIZE,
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
  const selectedKey = useOpenRow(({ key }) => key)
  const selectedAt = groups.findIndex(({ key }) => key === selectedKey)

  const isReading = selectedKey !== null || state.isScrolled || state.isPointing
  const shown = page?.view === view ? page.filter : null
  const frozenFilter = isReading ? (state.frozenFilter ?? shown) : null
  if (state.view === view && frozenFilter !== state.frozenFilter)
    setState({ ...state, frozenFilter })

  const update = (change: Partial<FeedState>) => setState((last) => ({ ...last, ...change }))
  function select(group: FeedGroup | undefined): void {
    // In a flood a newer page, without this row, can be waiting for the next render.
    if (group) update({ frozenFilter: shown })
    useOpenRow.setState({ key: group?.key ?? null })
  }
  // The selected row has left the list, perhaps acknowledged from elsewhere.
  const isFrozenPage =
    page?.view === view && state.view === view && page.upToId === state.frozenFilter?.upToId
  const isGone = isFrozenPage && selectedKey !== null && selectedAt < 0
  useEffect(() => {
    if (isGone) inPlace(() => useOpenRow.setState({ key: null }))
  }, [isGone])

  return {
    page,
    error,
    selected: groups[selectedAt],
    selectedAt,
    select,
    step: (by: 1 | -1) =>
      inPlace(() => select(groups[Math.max(0, Math.min(groups.length - 1, selectedAt + by))])),
    setScrolled: (isScrolled: boolean) => isScrolled !== state.isScrolled && update({ isScrolled }),
    setPointing: (isPointing: boolean) =>
      (!isPointing || !state.isPointing) && update({ isPointing }),
    showNew: () => {
      select(undefined)
      setState(initialState(view))
    },
    loadMore: () =>
      groups.length === state.limit &&
      state.limit < MAX_FEED_GROUPS &&
      update({ limit: Math.min(state.limit * 2, MAX_FEED_GROUPS) }),
    acknowledge(group: FeedGroup): void {
      if (!page || group.unacknowledged === 0) return
      acknowledgeWithNote({ filter: { ...page.filter, group: group.key } }, groupSubject(group))
      // In the list of open alerts the row is about to go, so the next one takes its place.
      if (view.onlyOpenAlerts && group.key === selectedKey)
        select(groups[selectedAt + 1] ?? groups[selectedAt - 1])
    },
  }
}

export type FeedController = ReturnType<typeof useFeed>
