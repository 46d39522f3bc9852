import type { Band } from './api'
import { DAY_MS, MINUTE_MS } from '#shared/util/time'
import { Baseline } from './baseline'
import { cellAt, CELL_MS, type CountStore } from './ledger'
import { ALL, ROUTINE_RULE, ruleSeries } from './model'
import { mean, sum } from './statistics'

const LONGEST_BUCKET_MS = DAY_MS
const MAX_SAMPLES = 8
const DEVIATIONS = 2

interface Axis {
  start: number
  bucketMs: number
  size: number
}

/** The range that a chart's bars usually stay in: of some rules, or with none given, of all. */
export function bandOf(
  countStore: CountStore,
  { start, bucketMs, size }: Axis,
  rules: string[],
): Band {
  if (bucketMs > LONGEST_BUCKET_MS) return []
  const baseline = new Baseline(countStore)
  // The bars include the routine rule, which the overall series leaves out.
  const series = rules.length > 0 ? rules.map(ruleSeries) : [ALL, ruleSeries(ROUTINE_RULE)]
  const { lines: dispersion } = baseline.clumping(ALL, cellAt(start + size * bucketMs)).dispersion
  const samples = Math.min(MAX_SAMPLES, Math.ceil(bucketMs / CELL_MS))
  const minutes = bucketMs / MINUTE_MS
  return Array.from({ length: size }, (_, bucket) => {
    const cells = Array.from({ length: samples }, (__, n) =>
      cellAt(start + (bucket + (n + 0.5) / samples) * bucketMs),
    )
    if (cells.some((cell) => baseline.isLearning(cell))) return null
    const rates = cells.map((cell) => series.map((name) => baseline.levels(name, cell, 'lines')))
    const countAt = (level: 'usual' | 'busy') =>
      minutes * mean(rates.map((sample) => sum(sample.map((rate) => rate[level]))))
    const [usual, busy] = [countAt('usual'), countAt('busy')]
    const margin = Math.hypot(busy - usual, DEVIATIONS * Math.sqrt(dispersion * usual))
    return { low: Math.max(0, usual - margin), usual, high: usual + margin }
  })
}
