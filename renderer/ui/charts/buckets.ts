import type { MouseEvent } from 'react'
import type { Overview } from '#shared/api/events'
import { timeSpan } from '../time'
import type { TimeSelection } from '../time-range'

/** Equal stretches of time, one after another. */
export type Buckets = Pick<Overview, 'start' | 'bucketMs' | 'buckets'>

type Zoom = TimeSelection['zoom']

/** The width of the count axis. Charts that lie under one another leave the same room. */
export const AXIS_WIDTH = 36

/** The share of a bucket that stays empty on each side of its bar. */
export const BAR_GAP = 0.12

export const spanInWords = ({ start, bucketMs }: Buckets, first: number, last = first) =>
  timeSpan(start + first * bucketMs, start + (last + 1) * bucketMs)

/** Which of the `count` buckets that fill an element the pointer is over. */
export function bucketUnder({ currentTarget, clientX }: MouseEvent, count: number): number {
  const { left, width } = currentTarget.getBoundingClientRect()
  return Math.max(0, Math.min(count - 1, Math.floor(((clientX - left) / width) * count)))
}

/** A zoom that takes in the last bucket stays open, unless the chart already ends in the past. */
export function zoomInto(
  { start, bucketMs, buckets }: Buckets,
  first: number,
  last: number,
  current: Zoom,
): Zoom {
  const reachesNow = last === buckets.length - 1 && current?.to === undefined
  return {
    from: start + first * bucketMs,
    to: reachesNow ? undefined : start + (last + 1) * bucketMs,
  }
}
