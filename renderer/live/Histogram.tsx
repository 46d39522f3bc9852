import type { Overview } from '#shared/api/events'
import { SEVERITIES } from '#shared/events/vocabulary'
import { Brush, bucketTotal } from './Brush'

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })

/** The least round number that is at least `peak`, and whose half is whole. */
function roundCeiling(peak: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(peak, 1)))
  return [1, 2, 3, 4, 6, 8, 10]
    .map((step) => step * magnitude)
    .find((top) => top >= peak && top % 2 === 0)!
}

/** One path for each severity, so that a redraw changes five attributes and delays nothing. */
function Bars({ buckets, top }: { buckets: Overview['buckets']; top: number }) {
  // One critical event among thousands must still be a visible sliver.
  const sliver = top / 60
  const floors = buckets.map(() => top)
  return (
    <svg
      className="bars"
      viewBox={`0 0 ${buckets.length} ${top}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {SEVERITIES.map((severity) => {
        const bars = buckets.map((counts, at) => {
          if (counts[severity] === 0) return ''
          const height = Math.max(counts[severity], sliver)
          return `M${at + 0.12} ${(floors[at]! -= height)}h.76v${height}h-.76z`
        })
        const outline = bars.join('')
        return outline && <path key={severity} d={outline} fill={`var(--${severity})`} />
      })}
    </svg>
  )
}

export function Histogram({ overview }: { overview: Overview }) {
  const top = roundCeiling(Math.max(...overview.buckets.map(bucketTotal)))
  return (
    <div className="histogram">
      <div className="gridlines number" aria-hidden>
        <span data-value={compact.format(top)} />
        <span data-value={compact.format(top / 2)} />
      </div>
      <Bars buckets={overview.buckets} top={top} />
      <Brush overview={overview} />
    </div>
  )
}
