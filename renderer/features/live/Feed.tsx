import './feed.css'
import { CheckCheck, CircleCheck, SearchX } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { StaleWarning, Pending, Placeholder } from '../../ui/Placeholder'
import { Segmented } from '../../ui/Segmented'
import { useKeys } from '../../ui/use-keys'
import { ALL_TIME } from '../../ui/time-range'
import { AcknowledgeAll } from './AcknowledgeAll'
import { FeedList } from './FeedList'
import { FilterChips } from './FilterChips'
import type { FeedController, FeedPage } from './use-feed'
import {
  clearFilters,
  hasFilters,
  pickRange,
  setLiveView,
  useLiveView,
  type LiveView,
} from './view'

const LISTS = [
  { value: 'all', label: 'All events' },
  { value: 'alerts', label: 'Open alerts' },
] as const

function NothingToShow({ view }: { view: LiveView }) {
  if (hasFilters(view)) {
    return (
      <Placeholder icon={SearchX} title="Nothing matches these filters">
        <button type="button" className="button" onClick={clearFilters}>
          Clear filters
        </button>
      </Placeholder>
    )
  }
  const when = view.range.ms < Infinity ? ` in the ${view.range.description}` : ''
  return (
    <Placeholder
      icon={CircleCheck}
      title={`No ${view.onlyOpenAlerts ? 'open alerts' : 'events'}${when}`}
    >
      <button
        type="button"
        className="button"
        onClick={() =>
          view.onlyOpenAlerts ? setLiveView({ onlyOpenAlerts: false }) : pickRange(ALL_TIME)
        }
      >
        {view.onlyOpenAlerts ? 'Show all events' : 'Show all time'}
      </button>
    </Placeholder>
  )
}

interface Props {
  feed: FeedController
  agentNames: Record<string, string>
  children: ReactNode
}

export function Feed({ feed, agentNames, children }: Props) {
  const view = useLiveView()
  const { page, selected } = feed
  const [toAcknowledge, setToAcknowledge] = useState<FeedPage>()
  const askAboutAll = () => page?.unacknowledged && setToAcknowledge(page)

  useKeys({
    j: () => feed.step(1),
    k: () => feed.step(-1),
    A: askAboutAll,
    o: () => setLiveView({ onlyOpenAlerts: !view.onlyOpenAlerts }),
    Escape: () => (selected ? feed.select(undefined) : hasFilters(view) && clearFilters()),
  })

  return (
    <section className="feed" aria-label="Event feed">
      <div className="feed-bar">
        <Segmented
          label="Events to list"
          options={LISTS}
          value={view.onlyOpenAlerts ? 'alerts' : 'all'}
          onChange={(list) => setLiveView({ onlyOpenAlerts: list === 'alerts' })}
        />
        <FilterChips agentNames={agentNames} />
        <button
          type="button"
          className="button push-right"
          disabled={!page?.unacknowledged}
          onClick={askAboutAll}
        >
          <CheckCheck aria-hidden />
          Acknowledge all shown
        </button>
      </div>
      {children}
      {page && <StaleWarning error={feed.error} />}
      {!page ? (
        <Pending what="events" error={feed.error} />
      ) : page.groups.length + page.newCount === 0 ? (
        <NothingToShow view={page.view} />
      ) : (
        <FeedList key={JSON.stringify(page.view)} page={page} feed={feed} />
      )}
      {toAcknowledge && (
        <AcknowledgeAll page={toAcknowledge} onClose={() => setToAcknowledge(undefined)} />
      )}
    </section>
  )
}
