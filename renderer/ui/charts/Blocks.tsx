import { memo } from 'react'
import { Area } from 'recharts'
import { BAR_GAP } from './buckets'

/** A rectangle in one bucket, between two values of the upright axis. */
export interface Block {
  bucket: number
  low: number
  high: number
}

/**
 * Bars of one colour, on an axis of bucket numbers. They are drawn as a stepped range area that
 * closes between them: that is one path, where `Bar` renders several components for each bar.
 */
export const Blocks = memo(
  function Blocks({ blocks, fill }: { blocks: Block[]; fill: string }) {
    const data = blocks.flatMap(({ bucket, low, high }) => [
      { at: bucket + BAR_GAP, range: [low, high] },
      { at: bucket + 1 - BAR_GAP, range: [low, low] },
    ])
    return (
      <Area
        className="bars"
        type="stepAfter"
        data={data}
        dataKey="range"
        fill={fill}
        fillOpacity={1}
        stroke="none"
        tooltipType="none"
        activeDot={false}
        isAnimationActive={false}
      />
    )
  },
  // A new event changes one colour's bars, and the others need no redraw.
  (a, b) => JSON.stringify(a) === JSON.stringify(b),
)
