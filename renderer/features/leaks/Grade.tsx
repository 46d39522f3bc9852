import type { LeakSummary } from '#shared/features/leaks/api'
import { formatCount, plural } from '#shared/util/plural'
import { DAY_MS } from '#shared/util/time'
import { Trend } from '../../ui/charts/lazy'
import { TooltipCard, TooltipRow } from '../../ui/charts/TooltipCard'
import { formatDate } from '../../ui/time'

const points = (score: number) => score.toLocaleString('en-US', { maximumFractionDigits: 1 })

function Tally({
  title,
  tally: { grade, score, total },
  note,
}: {
  title: string
  tally: LeakSummary['lifetime']
  note: string
}) {
  return (
    <div className="leak-tally" role="group" aria-label={title}>
      <h2>{title}</h2>
      <strong>
        <span className="visually-hidden">Grade </span>
        {grade}
      </strong>
      <p className="number">
        {plural(total, 'leak')}
        <br />
        Score {points(score)}
      </p>
      <p className="small faint">{note}</p>
    </div>
  )
}

function ScoreTrend({ trend: { start, bucketMs, buckets } }: Pick<LeakSummary, 'trend'>) {
  const peak = Math.max(...buckets.map(({ score }) => score))
  // Noon names the same day on either side of a change of clocks.
  const bucketDate = (bucket: number) => formatDate(start + bucket * bucketMs + DAY_MS / 2)
  const title = `Score ${bucketMs === DAY_MS ? 'per day' : `per ${bucketMs / DAY_MS} days`}`
  return (
    <div className="leak-trend">
      <div className="row">
        <h2>{title}</h2>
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

export function Grade({
  summary: { lifetime, period, previous, trend },
  days,
}: {
  summary: LeakSummary
  days: number | null
}) {
  const change =
    previous &&
    (period.score < previous.score
      ? 'Down from'
      : period.score > previous.score
        ? 'Up from'
        : 'The same as')
  const uncounted = [
    period.withheld && `${formatCount(period.withheld)} withheld`,
    period.silenced && `${formatCount(period.silenced)} silenced`,
  ].filter(Boolean)
  return (
    <section aria-label="Grade">
      <div className="card leak-grades">
        {days && (
          <Tally
            title={`Last ${days} days`}
            tally={period}
            note={
              previous
                ? `${change} ${points(previous.score)} (${previous.grade})`
                : 'No earlier period'
            }
          />
        )}
        <Tally title="Lifetime" tally={lifetime} note="Never decays" />
        <ScoreTrend trend={trend} />
      </div>
      <p className="small">
        Each leak scores 1 to 10 by its type, and less when it is doubtful. A is up to 8, B 25, C 75
        and D 250.
        {uncounted.length > 0 && ` Not counted: ${uncounted.join(', ')}.`}
      </p>
    </section>
  )
}
