import { memo, useMemo, type ReactElement } from 'react'
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  ReferenceArea,
  ReferenceDot,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts'
import { SEVERITIES } from '#shared/util/severity'
import type { Band } from '#shared/features/spikes/api'
import { formatCount } from '#shared/util/plural'
import { SeverityMark } from '../SeverityMark'
import { countAxis, FILL, GRID, NO_MARGIN, timeAxis } from './axes'
import { AXIS_WIDTH, BAR_GAP, endOf, spanInWords, type Buckets } from './buckets'
import { TooltipCard, TooltipRow } from './TooltipCard'
import { useBrush } from './use-brush'

const MARK_SIZE = 18
const MARGIN = { ...NO_MARGIN, top: MARK_SIZE }
const TOOLTIP_POSITION = { y: MARK_SIZE }

/** A control that stands above a bucket. */
export interface Mark {
  bucket: number
  control: ReactElement
}

interface Props {
  overview: Buckets
  band?: Band
  marks?: Mark[]
  onZoom: (first: number, last: number) => void
}

function layOut(overview: Buckets, band: Band = []) {
  const { start, bucketMs, buckets } = overview
  const totals = buckets.map((counts) => SEVERITIES.reduce((sum, name) => sum + counts[name], 0))
  const counts = countAxis(Math.max(...totals, ...band.map((range) => range?.high ?? 0)))
  // One critical event among thousands must still be a visible sliver. Recharts' `minPointSize`
  // would leave it under the next bar of the stack.
  const height = (count: number) => (count > 0 ? Math.max(count, counts.top / 60) : null)
  const bars = buckets.map((bucket) =>
    Object.fromEntries(SEVERITIES.map((name) => [name, height(bucket[name])])),
  )
  const usual = band.flatMap((range, at) =>
    [at, at + 1].map((edge) => ({
      time: start + edge * bucketMs,
      range: range && [range.low, range.high],
      high: range?.high,
    })),
  )
  return { counts, times: timeAxis(start, endOf(overview)), bars, usual }
}

/** All that stays the same while the pointer moves. */
const Series = memo(function Series({ counts, times, usual }: ReturnType<typeof layOut>) {
  const area = { data: usual, xAxisId: 'time', activeDot: false, isAnimationActive: false }
  return (
    <>
      <CartesianGrid {...GRID} />
      <XAxis hide height={0} />
      <XAxis xAxisId="time" type="number" dataKey="time" {...times} />
      <YAxis {...counts.props} />
      {usual.length > 0 && (
        <>
          <Area
            {...area}
            className="usual-range"
            dataKey="range"
            stroke="none"
            fill="var(--text)"
            fillOpacity={0.07}
          />
          <Area {...area} dataKey="high" stroke="var(--line-strong)" fill="none" />
        </>
      )}
      {SEVERITIES.map((name) => (
        <Bar
          key={name}
          dataKey={name}
          stackId="events"
          fill={`var(--${name})`}
          isAnimationActive={false}
        />
      ))}
    </>
  )
})

const Marks = memo(function Marks({ marks, top }: { marks: Mark[]; top: number }) {
  return marks.map(({ bucket, control }) => (
    <ReferenceDot
      key={bucket}
      x={bucket}
      y={top}
      shape={({ cx = 0 }) => (
        <foreignObject x={cx - MARK_SIZE / 2} width={MARK_SIZE} height={MARK_SIZE}>
          {control}
        </foreignObject>
      )}
    />
  ))
})

/** Events over time, stacked by severity. A click, a drag or Enter zooms. */
export function Histogram({ overview, band, marks, onZoom }: Props) {
  const layout = useMemo(() => layOut(overview, band), [overview, band])
  const { slider, isActive, at, first, last } = useBrush(overview.buckets.length, onZoom)
  const span = spanInWords(overview, first, last)
  const chosen = overview.buckets.slice(first, last + 1)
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
      <ComposedChart
        responsive
        style={FILL}
        margin={MARGIN}
        data={layout.bars}
        barCategoryGap={`${BAR_GAP * 100}%`}
        accessibilityLayer={false}
      >
        <Series {...layout} />
        {marks && <Marks marks={marks} top={layout.counts.top} />}
        {isActive && <ReferenceArea x1={first} x2={last} fill="var(--text)" fillOpacity={0.1} />}
        <Tooltip
          active={isActive}
          defaultIndex={at}
          filterNull={false}
          cursor={false}
          offset={16}
          position={TOOLTIP_POSITION}
          isAnimationActive={false}
          content={() => isActive && tooltip}
        />
      </ComposedChart>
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
