import { memo } from 'react'
import { Bar, BarChart, XAxis, YAxis } from 'recharts'
import type { Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { Brush, bucketTotal } from './Brush'

const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 }
const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })
const FILL = { width: '100%', height: '100%' }

/** The least round number that is at least `peak`, and whose half is whole. */
function roundCeiling(peak: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(peak, 1)))
  return [1, 2, 3, 4, 6, 8, 10]
    .map((step) => step * magnitude)
    .find((top) => top >= peak && top % 2 === 0)!
}

const Bars = memo(
  function Bars({ buckets, top }: { buckets: Overview['buckets']; top: number }) {
    // One critical event among thousands must still be a visible sliver.
    const sliver = top / 60
    const data = buckets.map((counts) =>
      Object.fromEntries(
        SEVERITIES.map((severity) => [
          severity,
          counts[severity] ? Math.max(counts[severity], sliver) : null,
        ]),
      ),
    )
    return (
      <BarChart
        responsive
        style={FILL}
        data={data}
        margin={NO_MARGIN}
        barCategoryGap="12%"
        accessibilityLayer={false}
      >
        <XAxis hide />
        <YAxis hide domain={[0, top]} allowDataOverflow />
        {SEVERITIES.map((severity) => (
          <Bar
            key={severity}
            dataKey={severity}
            stackId="all"
            fill={`var(--${severity})`}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    )
  },
  (last, next) => JSON.stringify(last) === JSON.stringify(next),
)

export function Histogram({ overview }: { overview: Overview }) {
  const top = roundCeiling(Math.max(...overview.buckets.map(bucketTotal)))
  return (
    <div className="histogram">
      <div className="gridlines number" aria-hidden>
        <span data-value={compact.format(top)} />
        <span data-value={compact.format(top / 2)} />
      </div>
      <div className="bars" aria-hidden>
        <Bars buckets={overview.buckets} top={top} />
      </div>
      <Brush overview={overview} />
    </div>
  )
}
