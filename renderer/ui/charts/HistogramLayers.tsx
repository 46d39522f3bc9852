import { memo, type ReactElement, type ReactNode } from 'react'
import {
  Area,
  CartesianGrid,
  ReferenceArea,
  ReferenceDot,
  Tooltip,
  useXAxisScale,
  XAxis,
  YAxis,
} from 'recharts'
import { SEVERITIES } from '#shared/util/severity'
import type { Band } from '#shared/features/spikes/api'
import { countAxis, GRID, timeAxis } from './axes'
import { Blocks } from './Blocks'
import type { Buckets } from './buckets'

export const MARK_SIZE = 18
const TOOLTIP_GAP = 8

/** A control that stands above a bucket. */
export interface Mark {
  bucket: number
  control: ReactElement
}

export const Axes = memo(function Axes({
  start,
  bucketMs,
  size,
  top,
}: Record<'start' | 'bucketMs' | 'size' | 'top', number>) {
  return (
    <>
      <CartesianGrid {...GRID} />
      <XAxis type="number" dataKey="at" {...timeAxis(start, bucketMs, size)} />
      <YAxis {...countAxis(top)} />
    </>
  )
})

export const UsualRange = memo(function UsualRange({ band }: { band: Band }) {
  const data = band.flatMap((range, bucket) =>
    [bucket, bucket + 1].map((at) => ({
      at,
      range: range && [range.low, range.high],
      high: range?.high,
    })),
  )
  // Under the bars, whichever is drawn first.
  const area = { data, zIndex: 50, activeDot: false, isAnimationActive: false }
  return (
    <>
      <Area {...area} dataKey="range" stroke="none" fill="var(--text)" fillOpacity={0.07} />
      <Area {...area} dataKey="high" stroke="var(--line-strong)" fill="none" />
    </>
  )
})

export const Stacks = memo(function Stacks({
  buckets,
  top,
}: Pick<Buckets, 'buckets'> & { top: number }) {
  // One critical event among thousands must still be a visible sliver.
  const sliver = top / 60
  const floors = buckets.map(() => 0)
  return SEVERITIES.map((severity) => {
    const blocks = buckets.flatMap(({ [severity]: count }, bucket) => {
      if (count === 0) return []
      const low = floors[bucket]!
      floors[bucket] = low + Math.max(count, sliver)
      return { bucket, low, high: floors[bucket] }
    })
    return <Blocks key={severity} blocks={blocks} fill={`var(--${severity})`} />
  })
})

export const Marks = memo(function Marks({ marks }: { marks: Mark[] }) {
  return marks.map(({ bucket, control }) => (
    <ReferenceDot
      key={bucket}
      x={bucket + 0.5}
      y={0}
      shape={({ cx = 0 }) => (
        <foreignObject x={cx - MARK_SIZE / 2} width={MARK_SIZE} height={MARK_SIZE}>
          {control}
        </foreignObject>
      )}
    />
  ))
})

/** Shades the chosen buckets, and puts the tooltip on the side that has more room. */
export function Selection({
  first,
  last,
  size,
  children,
}: Record<'first' | 'last' | 'size', number> & { children: ReactNode }) {
  const scale = useXAxisScale()
  const isLeft = first > size - 1 - last
  // A wide selection leaves no room beside it, so the tooltip lies over it.
  const edge = isLeft ? Math.max(first, size / 2) : Math.min(last + 1, size / 2)
  const x = (scale?.(edge) ?? 0) + (isLeft ? -TOOLTIP_GAP : TOOLTIP_GAP)
  return (
    <>
      <ReferenceArea x1={first} x2={last + 1} fill="var(--text)" fillOpacity={0.1} />
      <Tooltip
        active
        cursor={false}
        isAnimationActive={false}
        wrapperStyle={{
          visibility: 'visible',
          top: MARK_SIZE,
          left: x,
          transform: isLeft ? 'translateX(-100%)' : 'none',
        }}
        content={() => children}
      />
    </>
  )
}
