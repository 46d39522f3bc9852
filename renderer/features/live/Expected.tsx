import { TriangleAlert } from 'lucide-react'
import { useMemo } from 'react'
import type { Overview } from '#shared/api/events'
import { MAX_BAND_RULES, type Band } from '#shared/features/spikes/api'
import { call, viewRequests } from '../../api/client'
import { useApiQuery, useCustomQuery } from '../../api/query'
import type { Mark } from '../../ui/charts/Histogram'
import { shortTime } from '../../ui/time'
import { useLiveView } from './view'

const BAND_PAUSE_MS = 3000
const MAX_MARKS = 200

/** The usual range for the chart's buckets. Rates are learned by rule, so other filters hide it. */
export function useBand({ start, bucketMs, buckets }: Overview): {
  band?: Band
  isLearning: boolean
} {
  const rules = useLiveView((view) => view.rules)
  const isFiltered = useLiveView(
    (view) => view.onlyOpenAlerts || view.severities.length + view.agents.length > 0,
  )
  const isHidden = isFiltered || rules.length > MAX_BAND_RULES
  const input = { start, bucketMs, size: buckets.length, rules }
  const { data } = useCustomQuery(
    ['usual range', input, isHidden],
    async () => (isHidden ? null : { input, ...(await call('spikes.band', input)) }),
    { pauseMs: BAND_PAUSE_MS },
  )
  const size = buckets.length
  return useMemo(() => {
    if (!data || isHidden) return { isLearning: false }
    // Until the next answer comes, the last one is right for the buckets that it covers.
    const shift = (start - data.input.start) / bucketMs
    const fits = data.input.bucketMs === bucketMs && data.input.rules.join() === rules.join()
    const band = Array.from({ length: size }, (_, at) => (fits && data.band[at + shift]) || null)
    return { band: band.some(Boolean) ? band : undefined, isLearning: data.isLearning }
  }, [data, isHidden, start, bucketMs, size, rules])
}

export function BandKey({ band, isLearning }: ReturnType<typeof useBand>) {
  if (isLearning) {
    return (
      <span
        className="band-key faint small"
        title="Until Perch has seen a day like this one, only a very large burst is a spike."
      >
        Learning the usual rate
      </span>
    )
  }
  if (!band) return null
  return (
    <span className="band-key faint small">
      <span className="band-swatch" aria-hidden />
      Usual range
    </span>
  )
}

/** One mark for each bucket that holds a spike. It opens the latest of them. */
export function useSpikeMarks({ start, bucketMs, buckets }: Overview): Mark[] {
  const agents = useLiveView((view) => view.agents)
  const range = { from: start, to: start + bucketMs * buckets.length, agents }
  const { data } = useApiQuery(
    'events.list',
    { filter: { ...range, kinds: ['spike'] }, limit: MAX_MARKS },
    { pauseMs: 1000 },
  )
  const size = buckets.length
  return useMemo(() => {
    const byBucket = new Map(
      data
        ?.toReversed()
        .map((event) => [Math.floor((Date.parse(event.time) - start) / bucketMs), event]),
    )
    return [...byBucket]
      .filter(([bucket]) => bucket >= 0 && bucket < size)
      .map(([bucket, { id, time, severity, detail }]) => ({
        bucket,
        control: (
          <button
            type="button"
            className="spike-mark"
            data-severity={severity}
            aria-label={`Spike at ${shortTime(Date.parse(time))}`}
            title={detail}
            onClick={() => viewRequests.emit({ event: id })}
          >
            <TriangleAlert aria-hidden />
          </button>
        ),
      }))
  }, [data, start, bucketMs, size])
}
