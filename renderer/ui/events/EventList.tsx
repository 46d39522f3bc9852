import './event-list.css'
import { useVirtualizer } from '@tanstack/react-virtual'
import { useRef, type ComponentProps } from 'react'
import type { FeedGroup } from '#shared/api/events'
import { agentLabel } from '../agent-label'
import { useKeys } from '../use-keys'
import { EventRow } from './EventRow'
import { NewEventsButton } from './NewEventsButton'

const ROW_HEIGHT = 48

/** Which of an `EventList`'s rows are in view, for its owner to load more or to scroll. */
export function useEventRows(count: number) {
  const scrollerRef = useRef<HTMLDivElement>(null)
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
  /** How many events have arrived while the list was frozen. */
  newCount: number
  onShowNew: () => void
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
  newCount,
  onShowNew,
  onSelect,
  onAcknowledge,
  children,
  ...scrollerProps
}: Props) {
  function showNew(): void {
    scrollerRef.current?.scrollTo(0, 0)
    onShowNew()
  }
  useKeys({ n: showNew })

  return (
    <div className="feed-body">
      <NewEventsButton count={newCount} onShow={showNew} />
      <div ref={scrollerRef} className="feed-scroller" {...scrollerProps}>
        <ul aria-label="Events" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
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
