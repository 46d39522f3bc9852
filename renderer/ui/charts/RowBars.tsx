import { memo, useMemo } from 'react'
import { Bar, BarChart, XAxis, YAxis } from 'recharts'
import { FILL, NO_MARGIN } from './axes'
import { FloatingTooltip, type Tip } from './FloatingTooltip'

const DOMAIN = [0, 'dataMax'] as const

const Series = memo(function Series() {
  return (
    <>
      <XAxis hide type="number" domain={DOMAIN} niceTicks="none" />
      <YAxis hide type="category" />
      <Bar
        dataKey="count"
        fill="var(--selected)"
        radius={4}
        minPointSize={3}
        isAnimationActive={false}
      />
    </>
  )
})

/** One level bar for each count, the largest as wide as the chart. */
export function RowBars({ counts, tip }: { counts: number[]; tip?: Tip }) {
  const data = useMemo(() => counts.map((count) => ({ count })), [counts])
  return (
    <BarChart
      responsive
      layout="vertical"
      style={FILL}
      margin={NO_MARGIN}
      data={data}
      barCategoryGap={1}
      accessibilityLayer={false}
    >
      <Series />
      {tip && <FloatingTooltip {...tip} />}
    </BarChart>
  )
}
