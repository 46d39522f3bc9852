import { CELL_SECONDS, remembered, type Counts, type Seconds, type Shelf } from './ledger'
import { countWhile } from './statistics'

/** A cell's seconds in order, and the lines before each of them. */
interface Running {
  seconds: number[]
  before: number[]
}

function runningTotals(counts: Seconds = new Map()): Running {
  const seconds = [...counts.keys()].sort((a, b) => a - b)
  const before = [0]
  for (const second of seconds) before.push(before.at(-1)! + counts.get(second)!)
  return { seconds, before }
}

/** Counts any stretch of time quickly. It must not outlive a `tally`. */
export class Counter {
  private readonly running = new Map<string, Map<number, Running>>()

  constructor(private readonly shelf: Shelf) {}

  /** From one second to another, both included. */
  between(series: string, from: number, to: number): Counts {
    const cells = remembered(this.running, series, () => new Map<number, Running>())
    const counts = { lines: 0, scans: 0 }
    for (let cell = Math.floor(from / CELL_SECONDS); cell * CELL_SECONDS <= to; cell++) {
      const { seconds, before } = remembered(cells, cell, () =>
        runningTotals(this.shelf.seconds(series, cell)),
      )
      const base = cell * CELL_SECONDS
      const first = countWhile(seconds, (second) => base + second < from)
      const end = countWhile(seconds, (second) => base + second <= to)
      counts.lines += before[end]! - before[first]!
      counts.scans += end - first
    }
    return counts
  }
}
