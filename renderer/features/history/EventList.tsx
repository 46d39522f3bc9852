import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useEffectEvent, useRef } from 'react'
import type { FeedGroup, PerchEvent } from '#shared/api/events'
import { agentLabel } from '../../ui/agent-label'
import { useKeys } from '../../ui/use-keys'
import { acknowledge } from '../live/acknowledge'
import { FeedRow, ROW_HEIGHT } from '../live/FeedRow'
import { showEvent, useNavigation } from '../../app/navigation'
import type { Pages } from './use-pages'
import { NewEvents } from '../live/NewEvents'

function alone(event: PerchEvent): FeedGroup {
  const unacknowledged = +!event.acknowledged
  return {
    key: event.id,
    latest: event,
    count: 1,
    unacknowledged,
    openAlerts: event.alert ? unacknowledged : 0,
  }
}

export function EventList({ pages, data }: { pages: Pages; data: NonNullable<Pages['data']> }) {
  const { events, offset, newCount, hasMore } = data
  const selected = useNavigation(({ event }) => event)
  const scroller = useRef<HTMLDivElement>(null)
  const virtualizer = useVirtualizer({
    count: pages.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  })
  const firstVisible = virtualizer.range?.startIndex ?? 0
  const follow = useEffectEvent(pages.follow)
  useEffect(
    () => follow(firstVisible, firstVisible > 0 || selected !== null),
    [firstVisible, selected, data],
  )

  function step(by: number): void {
    const from = events.findIndex(({ id }) => id === selected)
    const at = from === -1 ? firstVisible - offset : from + by
    if (!events[at]) return
    showEvent(events[at].id)
    virtualizer.scrollToIndex(offset + at)
  }
  function showNew(): void {
    scroller.current?.scrollTo(0, 0)
    showEvent(null)
    pages.showNew()
  }
  useKeys({ j: () => step(1), k: () => step(-1), n: showNew })

  return (
    <div className="feed-body">
      <NewEvents count={newCount} onShow={showNew} />
      <div ref={scroller} className="feed-scroller">
        <ul aria-label="Events" style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const event = events[index - offset]
            return (
              event && (
                <li
                  key={event.id}
                  style={{ top: start, height: ROW_HEIGHT }}
                  aria-posinset={index + 1}
                  aria-setsize={hasMore ? -1 : pages.length}
                >
                  <FeedRow
                    group={alone(event)}
                    agent={agentLabel(event.agent, data.agentNames)}
                    isSelected={event.id === selected}
                    onSelect={() => showEvent(event.id)}
                    onAcknowledge={() => acknowledge({ ids: [event.id] })}
                  />
                </li>
              )
            )
          })}
        </ul>
      </div>
    </div>
  )
}
