export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0)
export const mean = (values: readonly number[]) => sum(values) / Math.max(1, values.length)

/** The lower of the two values around the fraction, or 0 when there are none. */
export function quantile(values: readonly number[], fraction: number): number {
  return new Float64Array(values).sort()[Math.floor((values.length - 1) * fraction)] ?? 0
}

export const median = (values: readonly number[]) => quantile(values, 0.5)

export function nthLargest(values: readonly number[], n: number): number {
  return new Float64Array(values).sort()[values.length - n] ?? 0
}

/**
 * The least count that a negative binomial reaches with less than `chance`. `dispersion` is its
 * variance over its mean.
 */
export function rareCount(average: number, dispersion: number, chance: number): number {
  const odds = 1 - 1 / Math.max(dispersion, 1.001)
  const shape = (average * (1 - odds)) / odds
  // In logarithms, because the first terms underflow when the average is large.
  let logTerm = shape * Math.log(1 - odds)
  let count = 0
  for (let tail = 1; tail > chance && count < 1e6; count++) {
    tail -= Math.exp(logTerm)
    logTerm += Math.log(((count + shape) / (count + 1)) * odds)
  }
  return count
}

/** How many items of a sorted list come before the first that fails the test. */
export function countWhile<Item>(sorted: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1
    if (holds(sorted[middle]!)) low = middle + 1
    else high = middle
  }
  return low
}
