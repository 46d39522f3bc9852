import { Info } from 'lucide-react'
import { plural } from '#shared/util/plural'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { ALL_TIME } from '../../ui/time-range'
import { liveFilter, hasFilters, pickRange, showOpenAlerts, useLiveView } from './view'

const OPEN = { alertsOnly: true, acknowledged: false }

/** A filter must not make an open alert or a new event look like calm. */
export function HiddenEventsNotice({ olderArrivals }: { olderArrivals: number }) {
  const view = useLiveView()
  const { data: hiddenAlerts = 0 } = useCustomQuery(['hidden alerts', view], async () => {
    if (!view.isRangePicked && !hasFilters(view)) return 0
    const shown = await call('events.count', { filter: { ...liveFilter(view), ...OPEN } })
    return (await call('events.count', { filter: OPEN })).count - shown.count
  })
  if (hiddenAlerts <= 0 && olderArrivals === 0) return null
  return (
    <p className="hidden-notice">
      <Info aria-hidden />
      {hiddenAlerts > 0
        ? `${plural(hiddenAlerts, 'open alert is', 'open alerts are')} outside this view.`
        : `${plural(olderArrivals, 'new event is', 'new events are')} older than this range.`}
      <button
        type="button"
        className="link"
        onClick={() => (hiddenAlerts > 0 ? showOpenAlerts() : pickRange(ALL_TIME))}
      >
        Show
      </button>
    </p>
  )
}
