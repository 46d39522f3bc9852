import type { Overview } from '#shared/api/events'
import { DAY_MS, HOUR_MS, MINUTE_MS, utcOffsetMinutes } from '#shared/util/time'
import { clock, clockWithSeconds, day, dayWithYear } from '../../ui/time'

const MAX_TICKS = 6
const STEPS = [
  ...[1, 5, 15, 30].map((seconds) => seconds * 1000),
  ...[1, 2, 5, 15, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 7, 14, 30].map((days) => days * DAY_MS),
]

export function TimeTicks({ overview: { start, bucketMs, buckets } }: { overview: Overview }) {
  const span = bucketMs * buckets.length
  const step =
    STEPS.find((size) => span / size <= MAX_TICKS) ??
    Math.ceil((span / MAX_TICKS / DAY_MS) * 1.5) * DAY_MS
  const shift = utcOffsetMinutes(start) * MINUTE_MS
  const label = (time: number) => {
    if (step < MINUTE_MS) return clockWithSeconds(time)
    if ((time + shift) % DAY_MS !== 0) return clock(time)
    // Noon names the same day on either side of a change of clocks.
    return (span > 180 * DAY_MS ? dayWithYear : day)(time + 12 * HOUR_MS)
  }

  const ticks: number[] = []
  for (
    let time = Math.ceil((start + shift) / step) * step - shift;
    time < start + span * 0.97;
    time += step
  ) {
    if (time > start + span * 0.03) ticks.push(time)
  }
  return (
    <div className="time-ticks number" aria-hidden>
      {ticks.map((time) => (
        <span key={time} style={{ left: `${((time - start) / span) * 100}%` }}>
          {label(time)}
        </span>
      ))}
    </div>
  )
}
