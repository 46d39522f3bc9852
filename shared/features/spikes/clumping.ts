import { REMEMBERED_DAYS } from './calendar'
import { byMeasure, CELLS_A_DAY, type Cell, type Counts } from './ledger'
import { nthLargest } from './statistics'

/** How unevenly lines arrive. */
export interface Clumping {
  /** Variance over mean of a minute's count: 1 for independent arrivals. */
  dispersion: Counts
  /** The lines of a large scan, such as comes every few days. */
  largeScan: number
}

/** So few cells may all be one burst, so the largest values never count. */
const LEAST_RANK = 3
/** A scan this large is a burst, unless most days have one. */
const HUGE_SCAN = 100

export function clumpingOf(entries: Iterable<[number, Cell]>, before: number): Clumping {
  const known = [...entries]
    .filter(([at]) => at < before)
    .sort(([a], [b]) => b - a)
    .slice(0, REMEMBERED_DAYS * CELLS_A_DAY)
  const daysOf = (some: typeof known) =>
    new Set(some.map(([at]) => Math.floor(at / CELLS_A_DAY))).size
  const days = daysOf(known)
  const hugeDays = daysOf(known.filter(([, { largest }]) => largest >= HUGE_SCAN))
  const isHugeUsual = hugeDays > LEAST_RANK && hugeDays > days / 2
  const cells = known
    .map(([, cell]) => cell)
    .filter(({ largest }) => isHugeUsual || largest < HUGE_SCAN)
  const ranked = (valueOf: (cell: Cell) => number, rank: number) =>
    Math.max(1, nthLargest(cells.map(valueOf), Math.max(LEAST_RANK, Math.ceil(rank))))
  return {
    dispersion: byMeasure((measure) =>
      ranked((cell) => cell[`${measure}Dispersion`], cells.length / 4),
    ),
    largeScan: ranked(({ largest }) => largest, days / 3),
  }
}
