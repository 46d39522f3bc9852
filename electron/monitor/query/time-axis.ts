import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'

const SECOND = 1000

const STEPS = [
  ...[1, 2, 5, 10, 15, 30].map((seconds) => seconds * SECOND),
  ...[1, 2, 5, 10, 15, 20, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 7, 14, 30].map((days) => days * DAY_MS),
]
const MAX_BUCKETS = 80

export interface TimeAxis {
  start: number
  bucketMs: number
  size: number
}

/** Round steps that begin on the viewer's own hours and days, and so hold still as time passes. */
export function timeAxis(from: number, to: number, utcOffsetMinutes: number): TimeAxis {
  const span = Math.max(to - from, SECOND)
  const bucketMs =
    STEPS.find((step) => span / step <= MAX_BUCKETS) ??
    Math.ceil(span / MAX_BUCKETS / DAY_MS) * DAY_MS
  const shift = utcOffsetMinutes * MINUTE_MS
  const start = Math.floor((from + shift) / bucketMs) * bucketMs - shift
  return { start, bucketMs, size: Math.max(1, Math.ceil((to - start) / bucketMs)) }
}
