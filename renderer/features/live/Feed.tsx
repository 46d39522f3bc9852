import './feed.css'
import { CheckCheck } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { plural } from '#shared/util/plural'
import { CompactButton } from '../../ui/CompactButton'
import { NewEventsButton } from '../../ui/events/NewEventsButton'
import { StaleWarning, Pending } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { useKeys } from '../../ui/use-keys'
import { AcknowledgeAll } from './AcknowledgeAll'
import { FeedList } from './FeedList'
import { FilterChips } from './FilterChips'
import { NothingToShow } from './NothingToShow'
import type { FeedController, FeedPage } from './use-feed'
import { clearFilters, hasFilters, listOf, pickList, setLiveView, useLiveView } from './view'

const LISTS = [
  { value: 'important', label: 'Important' },
  { value: 'all', label: 'All events' },
  { value: 'alerts', label: 'Open alerts' },
] as const

interface Props {
  feed: FeedController
  agentNames: Record<string, string>
  /** How many events in the view are minor. */
  minor: number
  children: ReactNode
}

export function Feed({ feed, agentNames, minor, children }: Props) {
  const view = useLiveView()
  const list = listOf(view)
  const { page, selected } = feed
  const [toAcknowledge, setToAcknowledge] = useState<FeedPage>()
  const scrollerRef = useRef<HTMLDivElement>(null)
  const askAboutAll = () => page?.unacknowledged && setToAcknowledge(page)

  useKeys({
    j: () => feed.step(1),
    k: () => feed.step(-1),
    A: askAboutAll,
    o: () => setLiveView({ onlyOpenAlerts: !view.onlyOpenAlerts }),
    m: () => pickList(list === 'all' ? 'important' : 'all'),
    Escape: () => (selected ? feed.select(undefined) : hasFilters(view) && clearFilters()),
  })

  return (
    <section className="feed" aria-label="Event feed">
      <div className="feed-bar">
        <Segmented label="Events to list" options={LISTS} value={list} onChange={pickList} />
        {list === 'important' && minor > 0 && (
          <button
            type="button"
            className="link small number clip feed-minor"
            title="Low, info and probably harmless events that are not alerts"
            onClick={() => pickList('all')}
          >
            Show {plural(minor, 'minor event')}
          </button>
        )}
        <FilterChips agentNames={agentNames} />
        <NewEventsButton
          count={page?.newCount ?? 0}
          scrollerRef={scrollerRef}
          onShow={feed.showNew}
        />
        <CompactButton
          icon={CheckCheck}
          label="Acknowledge all shown"
          disabled={!page?.unacknowledged}
          onClick={askAboutAll}
        />
      </div>
      {children}
      {page && <StaleWarning error={feed.error} />}
      {!page ? (
        <Pending what="events" error={feed.error} />
      ) : page.groups.length + page.newCount === 0 ? (
        <NothingToShow view={page.view} minor={minor} />
      ) : (
        <FeedList
          key={JSON.stringify(page.view)}
          page={page}
          feed={feed}
          scrollerRef={scrollerRef}
        />
      )}
      {toAcknowledge && (
        <AcknowledgeAll page={toAcknowledge} onClose={() => setToAcknowledge(undefined)} />
      )}
    </section>
  )
}
