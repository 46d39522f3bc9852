import { DAY_MS, HOUR_MS, MINUTE_MS, utcOffsetMinutes } from '#shared/util/time'
import { formatTime, formatTimeWithSeconds, formatDate, formatDateWithYear } from '../time'
import { AXIS_WIDTH } from './buckets'

const MAX_TICKS = 6
const STEPS = [
  ...[1, 5, 15, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 15, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 7, 14, 30].map((days) => days * DAY_MS),
]

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })

export const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 }
export const FILL = { width: '100%', height: '100%' }
export const GRID = { vertical: false, stroke: 'var(--line)', strokeDasharray: '3 3' }
export const BOTTOM_AXIS = {
  height: 22,
  tickSize: 3,
  stroke: 'var(--line-strong)',
  tick: { fill: 'var(--text-faint)', fontSize: 11 },
}

/** The least round number that is at least `peak`, and whose half is whole. */
export function roundCeiling(peak: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(peak, 1)))
  return [1, 2, 3, 4, 6, 8, 10]
    .map((step) => step * magnitude)
    .find((top) => top >= peak && top % 2 === 0)!
}

/** Props for an axis from zero to `top`. */
export function countAxis(top: number) {
  return {
    domain: [0, top],
    ticks: [0, top / 2, top],
    tickFormatter: (count: number) => compact.format(count),
    allowDataOverflow: true,
    interval: 0,
    width: AXIS_WIDTH,
    axisLine: false,
    tickLine: false,
    tickSize: 3,
    tick: { fill: 'var(--text-faint)', fontSize: 10 },
  }
}

/** Props for an axis of bucket numbers whose ticks fall on round local times, clear of both ends. */
export function timeAxis(start: number, bucketMs: number, size: number) {
  const span = bucketMs * size
  const end = start + span
  const step =
    STEPS.find((ms) => span / ms <= MAX_TICKS) ??
    Math.ceil((span / MAX_TICKS / DAY_MS) * 1.5) * DAY_MS
  const shift = utcOffsetMinutes(start) * MINUTE_MS
  const ticks: number[] = []
  for (let time = Math.ceil((start + shift) / step) * step - shift; time < end; time += step) {
    if (Math.min(time - start, end - time) > span * 0.04) ticks.push((time - start) / bucketMs)
  }

  function tickFormatter(at: number): string {
    const time = Math.round(start + at * bucketMs)
    if (step < MINUTE_MS) return formatTimeWithSeconds(time)
    if ((time + shift) % DAY_MS !== 0) return formatTime(time)
    // Noon names the same day on either side of a change of clocks.
    return (span > 180 * DAY_MS ? formatDateWithYear : formatDate)(time + 12 * HOUR_MS)
  }

  return {
    ...BOTTOM_AXIS,
    domain: [0, size],
    allowDataOverflow: true,
    ticks,
    tickFormatter,
    interval: 'equidistantPreserveStart' as const,
  }
}
