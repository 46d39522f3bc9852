import './event-list.css'
import { useVirtualizer } from '@tanstack/react-virtual'
import { type ComponentProps, type RefObject } from 'react'
import type { FeedGroup } from '#shared/api/events'
import { agentLabel } from '../agent-label'
import { stepOnArrows } from '../list-focus'
import { EventRow } from './EventRow'

const ROW_HEIGHT = 48

/** Which of an `EventList`'s rows are in view, for its owner to load more or to scroll. */
export function useEventRows(count: number, scrollerRef: RefObject<HTMLDivElement | null>) {
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scrollerRef.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  })
  return { count, scrollerRef, virtualizer }
}

type ScrollerProps = Pick<
  ComponentProps<'div'>,
  'onScroll' | 'onPointerMove' | 'onPointerLeave' | 'children'
>

interface Props extends ScrollerProps {
  rows: ReturnType<typeof useEventRows>
  /** Undefined for a row that is not in memory. */
  groupAt: (index: number) => FeedGroup | undefined
  hasMore: boolean
  agentNames: Record<string, string>
  selectedKey: number | null
  onStep: (by: 1 | -1) => void
  onSelect: (group: FeedGroup) => void
  onAcknowledge: (group: FeedGroup) => void
}

/** The virtual list of Live and History. `children` go below the last row. */
export function EventList({
  rows: { count, scrollerRef, virtualizer },
  groupAt,
  hasMore,
  agentNames,
  selectedKey,
  onStep,
  onSelect,
  onAcknowledge,
  children,
  ...scrollerProps
}: Props) {
  const drawn = virtualizer.getVirtualItems()
  const tabStop =
    drawn.find(({ index }) => groupAt(index)?.key === selectedKey)?.index ??
    virtualizer.range?.startIndex

  return (
    <div className="feed-body">
      <div ref={scrollerRef} className="feed-scroller" {...scrollerProps}>
        <ul
          aria-label="Events"
          style={{ height: virtualizer.getTotalSize() }}
          onKeyDown={stepOnArrows(onStep)}
        >
          {drawn.map(({ index, start }) => {
            const group = groupAt(index)
            if (!group) return null
            return (
              <li
                key={group.key}
                style={{ top: start, height: ROW_HEIGHT }}
                aria-posinset={index + 1}
                aria-setsize={hasMore ? -1 : count}
              >
                <EventRow
                  group={group}
                  agent={agentLabel(group.latest.agent, agentNames)}
                  isSelected={group.key === selectedKey}
                  isTabStop={index === tabStop}
                  onSelect={() => onSelect(group)}
                  onAcknowledge={() => onAcknowledge(group)}
                />
              </li>
            )
          })}
        </ul>
        {children}
      </div>
    </div>
  )
}
