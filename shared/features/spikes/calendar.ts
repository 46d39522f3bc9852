import { cellAt, CELL_MS, CELLS_A_DAY, type Cells } from './ledger'

export const REMEMBERED_DAYS = 28
const LONGEST_LOOK_BACK_DAYS = 400
/** A longer silence says that nothing was logging, and not that all was quiet. */
const LONGEST_SILENCE = 7 * CELLS_A_DAY

/** The same time of day on an earlier day. */
export interface Peer {
  cell: number
  isSameWeekday: boolean
}

export const isWeekend = (date: Date) => date.getDay() % 6 === 0

/** The stretches of time that the logs cover. */
export class Calendar {
  private readonly runs: { first: number; last: number }[] = []

  constructor(cells: Cells) {
    for (const cell of Float64Array.from(cells.keys()).sort()) {
      const run = this.runs.at(-1)
      if (run && cell - run.last <= LONGEST_SILENCE) run.last = cell
      else this.runs.push({ first: cell, last: cell })
    }
  }

  /** The days to judge `cell` by, latest first: working days for a working day, and so on. */
  peersOf(cell: number): Peer[] {
    const runs = this.runs
      .map(({ first, last }) => ({ first, last: cell - last <= LONGEST_SILENCE ? cell : last }))
      // A stray timestamp is not a day of silence.
      .filter(({ first, last }) => first < cell && last - first >= CELLS_A_DAY / 2)
    const date = new Date(cell * CELL_MS)
    const wantsWeekend = isWeekend(date)
    const days: (Peer & { isAlike: boolean })[] = []
    for (let back = 1; back <= LONGEST_LOOK_BACK_DAYS && days.length < REMEMBERED_DAYS; back++) {
      // By the local calendar, so that a change of clocks does not shift the rhythm.
      const earlier = new Date(date)
      earlier.setDate(date.getDate() - back)
      const peer = cellAt(earlier.getTime())
      if (peer < (runs[0]?.first ?? Infinity)) break
      if (!runs.some(({ first, last }) => peer >= first && peer <= last)) continue
      const isAlike = isWeekend(earlier) === wantsWeekend
      days.push({ cell: peer, isSameWeekday: back % 7 === 0, isAlike })
    }
    // Until this day of the weekend has been seen, it may turn out to be a working day.
    const isFirstOfItsKind = wantsWeekend && !days.some(({ isSameWeekday }) => isSameWeekday)
    return isFirstOfItsKind ? days : days.filter(({ isAlike }) => isAlike)
  }
}
