import type { LeakSummary } from '#shared/features/leaks/api'
import { formatCount, plural } from '#shared/util/plural'
import { DAY_MS } from '#shared/util/time'
import { day } from '../../ui/time'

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

function Trend({ trend: { start, bucketMs, buckets } }: Pick<LeakSummary, 'trend'>) {
  const peak = Math.max(...buckets.map(({ score }) => score))
  // Noon names the same day on either side of a change of clocks.
  const dayOf = (bucket: number) => day(start + bucket * bucketMs + DAY_MS / 2)
  const title = `Score ${bucketMs === DAY_MS ? 'per day' : `per ${bucketMs / DAY_MS} days`}`
  return (
    <div className="leak-trend">
      <div className="row">
        <h2>{title}</h2>
        <span className="small faint push-right">Highest {points(peak)}</span>
      </div>
      <svg
        viewBox={`0 0 ${buckets.length} 100`}
        preserveAspectRatio="none"
        role="img"
        aria-label={title}
      >
        {buckets.map(({ count, score }, at) => {
          const height = score > 0 ? Math.max(3, (score / peak) * 100) : 0
          return (
            <rect key={at} x={at + 0.12} width={0.76} y={100 - height} height={height}>
              <title>{`${dayOf(at)}: ${plural(count, 'leak')}, score ${points(score)}`}</title>
            </rect>
          )
        })}
      </svg>
      <div className="row small faint">
        {dayOf(0)}
        <span className="push-right">Today</span>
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
        <Trend trend={trend} />
      </div>
      <p className="small">
        Each leak scores 1 to 10 by its type, and less when it is doubtful. A is up to 8, B 25, C 75
        and D 250.
        {uncounted.length > 0 && ` Not counted: ${uncounted.join(', ')}.`}
      </p>
    </section>
  )
}
