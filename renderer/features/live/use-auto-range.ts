import { useEffect, useState } from 'react'
import type { EventFilter } from '#shared/api/events'
import { call } from '../../api/client'
import { useCustomQuery } from '../../api/query'
import { RANGES } from '../../ui/time-range'
import { setLiveView, useLiveView } from './view'

const countEvents = (filter: EventFilter) => call('events.count', { filter })

/**
 * A line can arrive now with an old time, and an alert can stay open for days. Neither may hide
 * behind the default range, so it widens. Returns how many arrivals a picked range leaves out.
 */
export function useAutoRange(lastEventId: number): number {
  const { range, isRangePicked } = useLiveView()
  const [start, setStart] = useState({ range, afterId: 0, isFirst: true })
  if (start.isFirst || start.range !== range)
    setStart({ range, afterId: lastEventId, isFirst: false })

  const { data } = useCustomQuery(['auto range', start, isRangePicked], async () => {
    if (range.ms === Infinity) return null
    const to = Date.now() - range.ms
    const arrivals = await countEvents({ afterId: start.afterId, to })
    if (isRangePicked) return { range, hidden: arrivals.count, mustShow: Infinity }
    const [alerts, all] = await Promise.all([
      countEvents({ alertsOnly: true, acknowledged: false, to }),
      countEvents({}),
    ])
    return {
      range,
      hidden: 0,
      mustShow: Math.min(
        ...[arrivals.oldest, alerts.oldest, all.newest].map((time) => time ?? Infinity),
      ),
    }
  })

  useEffect(() => {
    if (!data || isRangePicked) return
    const fitting = RANGES.find(({ ms }) => Date.now() - ms <= data.mustShow)!
    if (fitting.ms > range.ms) setLiveView({ range: fitting })
  }, [data, isRangePicked, range])

  return data?.range === range ? data.hidden : 0
}
