import type { LeakSummary } from '#shared/features/leaks/api'
import { DAY_MS } from '#shared/util/time'
import { Trend } from '../../ui/charts/lazy'
import { TooltipCard, TooltipRow } from '../../ui/charts/TooltipCard'
import { formatDate } from '../../ui/time'
import { points } from './Grade'

export function ScoreTrend({ trend: { start, bucketMs, buckets } }: Pick<LeakSummary, 'trend'>) {
  const peak = Math.max(...buckets.map(({ score }) => score))
  // Noon names the same day on either side of a change of clocks.
  const bucketDate = (bucket: number) => formatDate(start + bucket * bucketMs + DAY_MS / 2)
  const title = `Score ${bucketMs === DAY_MS ? 'per day' : `per ${bucketMs / DAY_MS} days`}`
  return (
    <div className="card leak-trend">
      <div className="row">
        <h3>{title}</h3>
        <span className="small faint push-right">Highest {points(peak)}</span>
      </div>
      <div className="leak-trend-plot">
        <Trend
          name={title}
          values={buckets.map(({ score }) => score)}
          label={(at) =>
            at === buckets.length - 1 && bucketMs === DAY_MS ? 'Today' : bucketDate(at)
          }
          tooltip={(at) => (
            <TooltipCard title={bucketMs === DAY_MS ? bucketDate(at) : `From ${bucketDate(at)}`}>
              <TooltipRow label="Leaks" value={buckets[at]?.count ?? 0} />
              <TooltipRow label="Score" value={points(buckets[at]?.score ?? 0)} />
            </TooltipCard>
          )}
        />
      </div>
    </div>
  )
}
