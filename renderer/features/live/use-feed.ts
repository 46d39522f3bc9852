import { useState } from 'react'
import { MAX_FEED_GROUPS } from '#shared/features/live/api'
import type { EventFilter, Feed, FeedGroup } from '#shared/api/events'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { acknowledge } from './acknowledge'
import { filterOf, type LiveView } from './view'

const PAGE = 100
const PAUSE_MS = 50

export interface FeedPage extends Feed {
  view: LiveView
  /** Matches exactly the events on this page and below it, now and later. */
  filter: EventFilter
  newCount: number
}

interface Reading {
  view: LiveView
  limit: number
  selectedKey: number | null
  isScrolled: boolean
  isPointing: boolean
  /** While someone reads, the feed shows this moment and counts what has come since. */
  held: EventFilter | null
}

const afresh = (view: LiveView): Reading => ({
  view,
  limit: PAGE,
  selectedKey: null,
  isScrolled: false,
  isPointing: false,
  held: null,
})

async function loadPage({ view, limit, held }: Reading): Promise<FeedPage> {
  const asked = held ?? filterOf(view)
  const feed = await call('events.feed', { filter: asked, limit })
  const filter = { ...asked, upToId: feed.upToId }
  const later =
    held && (await call('events.count', { filter: { ...filterOf(view), afterId: feed.upToId } }))
  return { ...feed, view, filter, newCount: later?.count ?? 0 }
}

export function useFeed(view: LiveView) {
  const [reading, setReading] = useState(() => afresh(view))
  if (reading.view !== view) setReading(afresh(view))
  const { data: page, error } = useCustomQuery(
    ['feed', reading.view, reading.limit, reading.held],
    () => loadPage(reading),
    { pauseMs: PAUSE_MS, hasPriority: true },
  )
  const groups = page?.groups ?? []
  const selectedAt = groups.findIndex(({ key }) => key === reading.selectedKey)

  function update(change: Partial<Reading>): void {
    setReading((last) => {
      const next = { ...last, ...change }
      const isReading = next.selectedKey !== null || next.isScrolled || next.isPointing
      const shown = page?.view === next.view ? page.filter : null
      return { ...next, held: isReading ? (next.held ?? shown) : null }
    })
  }

  const select = (group: FeedGroup | undefined) => update({ selectedKey: group?.key ?? null })
  // The selected row has left the list, perhaps acknowledged from elsewhere.
  const isHeldPage =
    page?.view === view && reading.view === view && page.upToId === reading.held?.upToId
  if (isHeldPage && reading.selectedKey !== null && selectedAt < 0) select(undefined)

  return {
    page,
    error,
    selected: groups[selectedAt],
    selectedAt,
    select,
    step: (by: 1 | -1) => select(groups[Math.max(0, Math.min(groups.length - 1, selectedAt + by))]),
    setScrolled: (isScrolled: boolean) =>
      isScrolled !== reading.isScrolled && update({ isScrolled }),
    setPointing: (isPointing: boolean) =>
      (!isPointing || !reading.isPointing) && update({ isPointing }),
    showNew: () => setReading(afresh(view)),
    loadMore: () =>
      groups.length === reading.limit &&
      reading.limit < MAX_FEED_GROUPS &&
      update({ limit: Math.min(reading.limit * 2, MAX_FEED_GROUPS) }),
    acknowledge(group: FeedGroup, note?: string): void {
      if (!page || group.unacknowledged === 0) return
      acknowledge({ filter: { ...page.filter, group: group.key } }, note)
      // In the list of open alerts the row is about to go, so the next one takes its place.
      if (view.onlyOpenAlerts && group.key === reading.selectedKey)
        select(groups[selectedAt + 1] ?? groups[selectedAt - 1])
    },
  }
}

export type FeedControl = ReturnType<typeof useFeed>
