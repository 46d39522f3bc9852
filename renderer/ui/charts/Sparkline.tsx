import { memo, type ReactNode } from 'react'
import { Bar, BarChart, Tooltip, YAxis } from 'recharts'
import { NO_MARGIN } from './axes'

/** The axis reaches at least this far, so that a trickle does not look like a flood. */
const LEAST_TOP = 4

interface Props {
  values: number[]
  tooltip: (values: number[], at: number) => ReactNode
}

function Bars({ values, tooltip }: Props) {
  return (
    <BarChart
      width={60}
      height={18}
      margin={NO_MARGIN}
      data={values.map((value) => ({ value }))}
      barCategoryGap={0.5}
      accessibilityLayer={false}
    >
      <YAxis hide domain={[0, Math.max(LEAST_TOP, ...values)]} niceTicks="none" />
      <Bar dataKey="value" fill="var(--text-faint)" minPointSize={1} isAnimationActive={false} />
      <Tooltip
        cursor={{ fill: 'var(--text)', fillOpacity: 0.2, stroke: 'none' }}
        position={{ x: 0, y: 24 }}
        isAnimationActive={false}
        content={({ active, activeIndex }) => active && tooltip(values, Number(activeIndex))}
      />
    </BarChart>
  )
}

/** A list has many of these, so each is drawn again only when its own values change. */
export const Sparkline = memo(
  Bars,
  (a, b) => a.tooltip === b.tooltip && a.values.join() === b.values.join(),
)
