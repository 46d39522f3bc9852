import { useEffect, useEffectEvent, type RefObject } from 'react'
import type { FeedGroup, ListedEvent } from '#shared/api/events'
import { acknowledgeEvent } from '../../ui/events/acknowledge'
import { EventList, useEventRows } from '../../ui/events/EventList'
import { showEvent, useNavigation } from '../../ui/navigation'
import { useKeys } from '../../ui/use-keys'
import type { Pages } from './use-pages'
import { inPlace } from '../../ui/address-bar'

function singleEventGroup(event: ListedEvent): FeedGroup {
  const unacknowledged = +!event.acknowledged
  return {
    key: event.id,
    latest: event,
    count: 1,
    unacknowledged,
    openAlerts: event.alert ? unacknowledged : 0,
  }
}

interface Props {
  pages: Pages
  data: NonNullable<Pages['data']>
  scrollerRef: RefObject<HTMLDivElement | null>
}

export function HistoryList({ pages, data, scrollerRef }: Props) {
  const { events, offset, hasMore } = data
  const selected = useNavigation(({ event }) => event)
  const rows = useEventRows(pages.length, scrollerRef)
  const { virtualizer } = rows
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
    const { id } = events[at]
    inPlace(() => showEvent(id))
    virtualizer.scrollToIndex(offset + at)
  }
  useKeys({ j: () => step(1), k: () => step(-1) })

  return (
    <EventList
      rows={rows}
      groupAt={(index) => {
        const event = events[index - offset]
        return event && singleEventGroup(event)
      }}
      hasMore={hasMore}
      agentNames={data.agentNames}
      selectedKey={selected}
      onStep={step}
      onSelect={({ latest }) => showEvent(latest.id)}
      onAcknowledge={({ latest }) => acknowledgeEvent(latest.id)}
    />
  )
}
