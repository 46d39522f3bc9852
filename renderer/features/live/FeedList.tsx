import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useEffectEvent, useRef } from 'react'
import { MAX_FEED_GROUPS } from '#shared/features/live/api'
import { formatCount } from '#shared/util/plural'
import { agentLabel } from '../../ui/agent-label'
import { useKeys } from '../../ui/use-keys'
import { FeedRow, ROW_HEIGHT } from './FeedRow'
import type { FeedControl, FeedPage } from './use-feed'
import { NewEvents } from './NewEvents'

const ROWS_AHEAD = 30
/** A moving pointer is about to click. One that rests has been forgotten there. */
const POINTER_REST_MS = 2000

export function FeedList({ page, feed }: { page: FeedPage; feed: FeedControl }) {
  const { groups, hasMore, newCount } = page
  const scroller = useRef<HTMLDivElement>(null)
  const restTimer = useRef<number>(undefined)
  const virtualizer = useVirtualizer({
    count: groups.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  })
  const rows = virtualizer.getVirtualItems()

  const isNearEnd = hasMore && (rows.at(-1)?.index ?? 0) > groups.length - ROWS_AHEAD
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

  function showNew(): void {
    scroller.current?.scrollTo(0, 0)
    feed.showNew()
  }
  useKeys({ n: showNew })

  return (
    <div className="feed-body">
      <NewEvents count={newCount} onShow={showNew} />
      <div
        ref={scroller}
        className="feed-scroller"
        onScroll={(event) => feed.setScrolled(event.currentTarget.scrollTop > 0)}
        onPointerMove={onPointerMove}
        onPointerLeave={() => feed.setPointing(false)}
      >
        <ul aria-label="Events" style={{ height: virtualizer.getTotalSize() }}>
          {rows.map(({ index, start }) => {
            const group = groups[index]!
            return (
              <li
                key={group.key}
                style={{ top: start, height: ROW_HEIGHT }}
                aria-posinset={index + 1}
                aria-setsize={hasMore ? -1 : groups.length}
              >
                <FeedRow
                  group={group}
                  agent={agentLabel(group.latest.agent, page.agentNames)}
                  isSelected={index === selectedAt}
                  onSelect={() => feed.select(group)}
                  onAcknowledge={() => feed.acknowledge(group)}
                />
              </li>
            )
          })}
        </ul>
        {hasMore && groups.length >= MAX_FEED_GROUPS && (
          <p className="feed-end faint">
            These are the newest {formatCount(MAX_FEED_GROUPS)} rows. Drag over the chart to go
            further back.
          </p>
        )}
      </div>
    </div>
  )
}
