import './spikes.css'
import { TriangleAlert } from 'lucide-react'
import { useMemo } from 'react'
import type { Overview } from '#shared/api/events'
import { useApiQuery } from '../../api/query'
import type { Mark } from '../../ui/charts/HistogramLayers'
import { shortTime } from '../../ui/time'
import { showSpike } from './show-spike'

const MAX_MARKS = 200

/** One mark for each bucket that holds a spike. It opens the latest of them. */
export function useSpikeMarks({ start, bucketMs, buckets }: Overview, agents: string[]): Mark[] {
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
            onClick={() => showSpike(id)}
          >
            <TriangleAlert aria-hidden />
          </button>
        ),
      }))
  }, [data, start, bucketMs, size])
}
