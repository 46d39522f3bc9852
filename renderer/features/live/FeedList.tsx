import { useEffect, useEffectEvent, useRef, type RefObject } from 'react'
import { MAX_FEED_GROUPS } from '#shared/features/live/api'
import { formatCount } from '#shared/util/plural'
import { EventList, useEventRows } from '../../ui/events/EventList'
import type { FeedController, FeedPage } from './use-feed'

const ROWS_AHEAD = 30
/** A moving pointer is about to click. One that rests has been forgotten there. */
const POINTER_REST_MS = 2000

interface Props {
  page: FeedPage
  feed: FeedController
  scrollerRef: RefObject<HTMLDivElement | null>
}

export function FeedList({ page, feed, scrollerRef }: Props) {
  const { groups, hasMore } = page
  const restTimer = useRef<number>(undefined)
  const rows = useEventRows(groups.length, scrollerRef)
  const { virtualizer } = rows

  const lastDrawn = virtualizer.getVirtualItems().at(-1)?.index ?? 0
  const isNearEnd = hasMore && lastDrawn > groups.length - ROWS_AHEAD
  const loadMore = useEffectEvent(feed.loadMore)
  useEffect(() => {
    if (isNearEnd) loadMore()
  }, [isNearEnd, groups.length])

  const { selectedAt } = feed
  useEffect(() => {
    if (selectedAt >= 0) virtualizer.scrollToIndex(selectedAt)
  }, [selectedAt, virtualizer])

  function onPointerMove(): void {
    feed.setPointing(true)
    clearTimeout(restTimer.current)
    restTimer.current = window.setTimeout(() => feed.setPointing(false), POINTER_REST_MS)
  }

  return (
    <EventList
      rows={rows}
      groupAt={(index) => groups[index]}
      hasMore={hasMore}
      agentNames={page.agentNames}
      selectedKey={feed.selected?.key ?? null}
      onStep={feed.step}
      onSelect={feed.select}
      onAcknowledge={(group) => feed.acknowledge(group)}
      onScroll={(event) => feed.setScrolled(event.currentTarget.scrollTop > 0)}
      onPointerMove={onPointerMove}
      onPointerLeave={() => feed.setPointing(false)}
    >
      {hasMore && groups.length >= MAX_FEED_GROUPS && (
        <p className="feed-end faint">
          These are the newest {formatCount(MAX_FEED_GROUPS)} rows. Drag over the chart to go
          further back.
        </p>
      )}
    </EventList>
  )
}
