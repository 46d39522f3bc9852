import type { LeakSummary } from '#shared/features/leaks/api'
import { formatCount, plural } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'

export const points = (score: number) => score.toLocaleString('en-US', { maximumFractionDigits: 1 })

function Letter({ grade }: { grade: string }) {
  return (
    <strong>
      <span className="visually-hidden">Grade </span>
      {grade}
    </strong>
  )
}

function ToRotate() {
  const { data } = useApiQuery(
    'leaks.credentials',
    { state: 'to-rotate', limit: 1 },
    { pauseMs: 500 },
  )
  const count = data?.counts['to-rotate']
  return (
    <div className="leak-tally" role="group" aria-label="To rotate">
      <h2>To rotate</h2>
      <strong className="number">{count === undefined ? '–' : formatCount(count)}</strong>
      <p>
        {count === 1 ? 'credential' : 'credentials'}
        <span className="small faint">Probably live</span>
      </p>
    </div>
  )
}

function changeInWords({ recent, recentBefore }: LeakSummary): string {
  if (!recentBefore) return 'Each value counts once'
  const change = ['Down from', 'The same as', 'Up from'][
    Math.sign(recent.score - recentBefore.score) + 1
  ]
  return `${change} ${points(recentBefore.score)} (${recentBefore.grade})`
}

export function Grade({ summary, days }: { summary: LeakSummary; days: number | null }) {
  const { recent, lifetime } = summary
  const title = days ? `Last ${days} days` : 'All time'
  return (
    <section aria-label="Grade">
      <div className="card leak-grades">
        <ToRotate />
        <div className="leak-tally" role="group" aria-label={title}>
          <h2>{title}</h2>
          <Letter grade={recent.grade} />
          <p className="number">
            {plural(recent.total, 'distinct value')}, score {points(recent.score)}
            <span className="small faint">{changeInWords(summary)}</span>
          </p>
        </div>
        <div className="leak-tally secondary" role="group" aria-label="Lifetime">
          <h2>Lifetime</h2>
          <Letter grade={lifetime.grade} />
          <p className="number small">
            {plural(lifetime.total, 'leak')}, score {points(lifetime.score)}
            <span className="faint">Counts every repeat</span>
          </p>
        </div>
      </div>
    </section>
  )
}

export function GradeNote({ period }: Pick<LeakSummary, 'period'>) {
  const uncounted = [
    period.withheld && `${formatCount(period.withheld)} withheld`,
    period.silenced && `${formatCount(period.silenced)} silenced`,
  ].filter(Boolean)
  return (
    <p className="small">
      A value scores 1 to 10 by its type, and less when it is doubtful. A is up to 8, B 25, C 75 and
      D 250. These charts and the lifetime score count every sighting.
      {uncounted.length > 0 && ` Not counted: ${uncounted.join(', ')}.`}
    </p>
  )
}
