import { memo } from 'react'
import { Area, AreaChart, XAxis, YAxis } from 'recharts'
import type { Lane } from '#shared/api/events'
import { SEVERITIES } from '#shared/util/severity'
import { FILL, NO_MARGIN } from './axes'
import { BAR_GAP } from './buckets'
import { FloatingTooltip, type Tip } from './FloatingTooltip'

/** The two sides of each mark of one severity, and a gap. The worse it is, the taller. */
function outlines(lanes: Lane[], rank: number) {
  const reach = (5 - rank) * 0.075
  return lanes.flatMap(({ counts, worst }, row) => {
    const range = [row + 0.5 - reach, row + 0.5 + reach]
    return counts.flatMap((count, bucket) =>
      count > 0 && worst[bucket] === rank
        ? [
            { at: bucket + BAR_GAP, range },
            { at: bucket + 1 - BAR_GAP, range },
            { at: bucket + 1, range: null },
          ]
        : [],
    )
  })
}

/** Range areas draw 1,600 marks as five paths, where a scatter needs a component for each. */
const Series = memo(function Series({ lanes }: { lanes: Lane[] }) {
  return (
    <>
      <XAxis hide type="number" dataKey="at" domain={[0, lanes[0]?.counts.length ?? 1]} />
      <YAxis hide reversed domain={[0, lanes.length]} ticks={[]} niceTicks="none" />
      {SEVERITIES.map((severity, rank) => (
        <Area
          key={severity}
          data={outlines(lanes, rank)}
          dataKey="range"
          fill={`var(--${severity})`}
          fillOpacity={1}
          stroke="none"
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </>
  )
})

/** A row for each lane, with a mark for each bucket that holds events. */
export function LaneMarks({ lanes, tip }: { lanes: Lane[]; tip?: Tip }) {
  return (
    <AreaChart responsive style={FILL} margin={NO_MARGIN} accessibilityLayer={false}>
      <Series lanes={lanes} />
      {tip && <FloatingTooltip {...tip} />}
    </AreaChart>
  )
}
