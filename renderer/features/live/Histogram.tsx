import type { ReactNode } from 'react'
import type { Overview } from '#shared/api/events'
import type { Band } from '#shared/features/spikes/api'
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

function UsualRange({ band, top }: { band: Band; top: number }) {
  const areas = band.map((range, at) =>
    range ? `M${at} ${top - range.high}h1V${top - range.low}h-1z` : '',
  )
  const edges = band.map((range, at) =>
    range ? `${band[at - 1] ? 'L' : 'M'}${at} ${top - range.high}h1` : '',
  )
  return (
    <svg
      className="bars band"
      viewBox={`0 0 ${band.length} ${top}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      <path className="band-area" d={areas.join('')} />
      <path className="band-edge" d={edges.join('')} />
    </svg>
  )
}

interface Props {
  overview: Overview
  band?: Band
  /** Marks that lie over the bars. */
  children?: ReactNode
}

export function Histogram({ overview, band, children }: Props) {
  const highs = band?.map((range) => range?.high ?? 0) ?? []
  const top = roundCeiling(Math.max(...overview.buckets.map(bucketTotal), ...highs))
  return (
    <div className="histogram">
      <div className="gridlines number" aria-hidden>
        <span data-value={compact.format(top)} />
        <span data-value={compact.format(top / 2)} />
      </div>
      {band && <UsualRange band={band} top={top} />}
      <Bars buckets={overview.buckets} top={top} />
      <Brush overview={overview} />
      {children}
    </div>
  )
}
