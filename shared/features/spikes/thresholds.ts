import type { Rates } from './baseline'
import type { Clumping } from './clumping'
import { byMeasure, type Counts } from './ledger'
import type { Sensitivity } from './model'
import { rareCount } from './statistics'

/**
 * `floor` and `scanFloor`: fewer lines, or fewer scans or streaks, are never a spike. `limit`: this
 * many lines are one even while learning.
 */
export const WINDOWS = [
  { minutes: 1, floor: 18, scanFloor: 5, limit: 120 },
  { minutes: 5, floor: 70, scanFloor: 18, limit: 400 },
] as const
export type Window = (typeof WINDOWS)[number]

/** `chance` is that of a false alarm in one window, and `ratio` the least multiple of a busy day. */
const TUNING = {
  low: { chance: 1e-8, ratio: 6, scale: 2 },
  normal: { chance: 1e-5, ratio: 4, scale: 1 },
  high: { chance: 2e-4, ratio: 2.5, scale: 0.6 },
} satisfies Record<Sensitivity, object>

/** The rate itself is uncertain by this fraction. */
const RATE_SPREAD = 0.2
/** No hour is taken to be quieter than this, per minute. */
const LEAST_RATE = 0.1
const LARGE_SCANS = 4
/** However uneven the past was, this many times the limit is a spike unless the rate is usual. */
const CEILING = 8

export const floorOf = ({ floor }: Window, sensitivity: Sensitivity) =>
  floor * TUNING[sensitivity].scale

/** The counts in a window at which it is a spike. Any will do, once the floor is reached. */
export function thresholdOf(
  { isLearning, busy }: Rates,
  { dispersion, largeScan }: Clumping,
  window: Window,
  sensitivity: Sensitivity,
): Counts {
  const { chance, ratio, scale } = TUNING[sensitivity]
  const { minutes, limit, scanFloor } = window
  const rare = byMeasure((measure) => {
    const expected = Math.max(busy[measure], LEAST_RATE) * minutes
    const spread = dispersion[measure] + expected * RATE_SPREAD ** 2
    return Math.max(expected * ratio, rareCount(expected, spread, chance))
  })
  const steady = busy.lines * minutes
  const clumped = Math.max(rare.lines, steady + largeScan * LARGE_SCANS * scale)
  const lines = Math.max(Math.min(clumped, limit * CEILING), steady * ratio)
  return isLearning
    ? { lines: Math.max(limit, lines), scans: Infinity, streaks: Infinity }
    : {
        lines: Math.max(floorOf(window, sensitivity), lines),
        scans: Math.max(scanFloor * scale, rare.scans),
        streaks: Math.max(scanFloor * scale, rare.streaks),
      }
}
