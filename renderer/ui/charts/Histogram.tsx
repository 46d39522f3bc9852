import { AreaChart } from 'recharts'
import { SEVERITIES } from '#shared/util/severity'
import type { Band } from '#shared/features/spikes/api'
import { formatCount } from '#shared/util/plural'
import { SeverityMark } from '../SeverityMark'
import { FILL, NO_MARGIN, roundCeiling } from './axes'
import { AXIS_WIDTH, spanInWords, type Buckets } from './buckets'
import { Axes, MARK_SIZE, Marks, Selection, Stacks, UsualRange, type Mark } from './HistogramLayers'
import { TooltipCard, TooltipRow } from './TooltipCard'
import { useBrush } from './use-brush'

const MARGIN = { ...NO_MARGIN, top: MARK_SIZE }

interface Props {
  overview: Buckets
  band?: Band
  marks?: Mark[]
  onZoom: (first: number, last: number) => void
}

/** Events over time, stacked by severity. A click, a drag or Enter zooms. */
export function Histogram({ overview, band, marks, onZoom }: Props) {
  const { start, bucketMs, buckets } = overview
  const size = buckets.length
  const totals = buckets.map((bucket) => SEVERITIES.reduce((sum, name) => sum + bucket[name], 0))
  const top = roundCeiling(Math.max(...totals, ...(band ?? []).map((range) => range?.high ?? 0)))
  const { slider, isActive, first, last } = useBrush(size, onZoom)
  const span = spanInWords(overview, first, last)
  const chosen = buckets.slice(first, last + 1)
  const counts = SEVERITIES.map((severity) => ({
    severity,
    count: chosen.reduce((sum, bucket) => sum + bucket[severity], 0),
  })).filter(({ count }) => count > 0)
  const usual = first === last && band?.[first]

  const tooltip = (
    <TooltipCard title={span}>
      {counts.length === 0 && <span className="faint">No events</span>}
      {counts.map(({ severity, count }) => (
        <TooltipRow key={severity} label={<SeverityMark severity={severity} />} value={count} />
      ))}
      {usual && (
        <TooltipRow
          label="Usual"
          value={`${formatCount(Math.floor(usual.low))}–${formatCount(Math.ceil(usual.high))}`}
        />
      )}
    </TooltipCard>
  )

  return (
    <div className="histogram">
      <AreaChart responsive style={FILL} margin={MARGIN} accessibilityLayer={false}>
        <Axes start={start} bucketMs={bucketMs} size={size} top={top} />
        {band && <UsualRange band={band} />}
        <Stacks buckets={buckets} top={top} />
        {marks && <Marks marks={marks} />}
        {isActive && (
          <Selection first={first} last={last} size={size}>
            {tooltip}
          </Selection>
        )}
      </AreaChart>
      <div
        {...slider}
        className="brush"
        style={{ top: MARGIN.top, left: AXIS_WIDTH }}
        aria-label="Violations over time"
        aria-valuetext={`${span}: ${counts.map(({ severity, count }) => `${count} ${severity}`).join(', ') || 'no events'}`}
      />
    </div>
  )
}
