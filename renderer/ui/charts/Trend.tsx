import type { ReactNode } from 'react'
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts'
import { BOTTOM_AXIS, countAxis, FILL, GRID, NO_MARGIN, roundCeiling } from './axes'
import { BAR_GAP } from './buckets'

const MARGIN = { ...NO_MARGIN, top: 8 }

interface Props {
  name: string
  values: number[]
  label: (at: number) => string
  tooltip: (at: number) => ReactNode
}

/** One value for each period. The arrow keys move the tooltip. */
export function Trend({ name, values, label, tooltip }: Props) {
  const data = values.map((value) => ({ value }))
  return (
    <BarChart
      responsive
      style={FILL}
      margin={MARGIN}
      data={data}
      barCategoryGap={`${BAR_GAP * 100}%`}
      aria-label={name}
    >
      <CartesianGrid {...GRID} />
      <XAxis {...BOTTOM_AXIS} tickFormatter={label} interval="preserveEnd" minTickGap={40} />
      <YAxis {...countAxis(roundCeiling(Math.max(...values)))} />
      <Bar
        dataKey="value"
        fill="var(--text-faint)"
        maxBarSize={40}
        minPointSize={(_, at) => (values[at] ? 2 : 0)}
        isAnimationActive={false}
      />
      <Tooltip
        cursor={{ fill: 'var(--text)', fillOpacity: 0.1, stroke: 'none' }}
        position={{ y: 0 }}
        offset={16}
        isAnimationActive={false}
        content={({ active, activeIndex }) => (
          <div aria-live="polite">{active && tooltip(Number(activeIndex))}</div>
        )}
      />
    </BarChart>
  )
}
