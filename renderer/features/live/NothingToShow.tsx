import { CircleCheck, SearchX } from 'lucide-react'
import { plural } from '#shared/util/plural'
import { Placeholder } from '../../ui/Placeholder'
import { ALL_TIME } from '../../ui/time-range'
import { clearFilters, hasFilters, listOf, pickList, pickRange, type LiveView } from './view'

export function NothingToShow({ view, minor }: { view: LiveView; minor: number }) {
  const list = listOf(view)
  const when = view.range.ms < Infinity ? ` in the ${view.range.description}` : ''
  const showAll = (
    <button type="button" className="button" onClick={() => pickList('all')}>
      Show all events
    </button>
  )
  if (list === 'important' && minor > 0) {
    return (
      <Placeholder
        icon={CircleCheck}
        title={`Nothing important${hasFilters(view) ? ' matches these filters' : when}`}
      >
        <p>Perch recorded {plural(minor, 'event')} rated low, info or probably harmless.</p>
        {showAll}
      </Placeholder>
    )
  }
  if (hasFilters(view)) {
    return (
      <Placeholder icon={SearchX} title="Nothing matches these filters">
        <button type="button" className="button" onClick={clearFilters}>
          Clear filters
        </button>
      </Placeholder>
    )
  }
  if (list === 'alerts') {
    return (
      <Placeholder icon={CircleCheck} title={`No open alerts${when}`}>
        {showAll}
      </Placeholder>
    )
  }
  return (
    <Placeholder icon={CircleCheck} title={`No events${when}`}>
      <button type="button" className="button" onClick={() => pickRange(ALL_TIME)}>
        Show all time
      </button>
    </Placeholder>
  )
}
