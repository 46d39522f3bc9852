import { memo } from 'react'
import { AreaChart, XAxis, YAxis } from 'recharts'
import type { Lane } from '#shared/api/events'
import { SEVERITIES } from '#shared/util/severity'
import { FILL, NO_MARGIN } from './axes'
import { Blocks, type Block } from './Blocks'
import { FloatingTooltip, type Tip } from './FloatingTooltip'

interface Props {
  lanes: Lane[]
  /** How many lanes, from the top, may be in view. The rest keep their room and stay empty. */
  shown: number
}

/** The marks of one severity. The worse it is, the taller they are. */
function marksOf(lanes: Lane[], rank: number): Block[] {
  const reach = (SEVERITIES.length - rank) * 0.075
  return lanes.flatMap(({ counts, worst }, row) =>
    counts.flatMap((count, bucket) =>
      count > 0 && worst[bucket] === rank
        ? { bucket, low: row + 0.5 - reach, high: row + 0.5 + reach }
        : [],
    ),
  )
}

const Axes = memo(function Axes({ columns, rows }: { columns: number; rows: number }) {
  return (
    <>
      <XAxis hide allowDataOverflow type="number" dataKey="at" domain={[0, columns]} />
      <YAxis hide allowDataOverflow reversed domain={[0, rows]} />
    </>
  )
})

const Marks = memo(function Marks({ lanes, shown }: Props) {
  return SEVERITIES.map((severity, rank) => (
    <Blocks
      key={severity}
      blocks={marksOf(lanes.slice(0, shown), rank)}
      fill={`var(--${severity})`}
    />
  ))
})

/** A row for each lane, with a mark for each bucket that holds events. */
export function LaneMarks({ lanes, shown, tip }: Props & { tip?: Tip }) {
  return (
    <AreaChart responsive style={FILL} margin={NO_MARGIN} accessibilityLayer={false}>
      <Axes columns={lanes[0]?.counts.length ?? 1} rows={lanes.length} />
      <Marks lanes={lanes} shown={shown} />
      {tip && <FloatingTooltip {...tip} />}
    </AreaChart>
  )
}
