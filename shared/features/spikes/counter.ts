import {
  CELL_SECONDS,
  remembered,
  startsStreak,
  type Counts,
  type Seconds,
  type CountStore,
} from './ledger'
import { countWhile } from './statistics'

/** A cell's seconds in order, and the lines and streaks before each of them. */
interface Running {
  seconds: number[]
  lines: number[]
  streaks: number[]
}

function runningTotals(counts: Seconds = new Map()): Running {
  const seconds = [...counts.keys()].sort((a, b) => a - b)
  const [lines, streaks] = [[0], [0]]
  for (const second of seconds) {
    lines.push(lines.at(-1)! + counts.get(second)!)
    streaks.push(streaks.at(-1)! + Number(startsStreak(counts, second)))
  }
  return { seconds, lines, streaks }
}

/** Counts any stretch of time quickly. It must not outlive a `tally`. */
export class Counter {
  private readonly running = new Map<string, Map<number, Running>>()

  constructor(private readonly countStore: CountStore) {}

  /** From one second to another, both included. */
  between(series: string, from: number, to: number): Counts {
    const cells = remembered(this.running, series, () => new Map<number, Running>())
    const counts = { lines: 0, scans: 0, streaks: 0 }
    for (let cell = Math.floor(from / CELL_SECONDS); cell * CELL_SECONDS <= to; cell++) {
      const { seconds, lines, streaks } = remembered(cells, cell, () =>
        runningTotals(this.countStore.seconds(series, cell)),
      )
      const base = cell * CELL_SECONDS
      const first = countWhile(seconds, (second) => base + second < from)
      const end = countWhile(seconds, (second) => base + second <= to)
      counts.lines += lines[end]! - lines[first]!
      counts.scans += end - first
      counts.streaks += streaks[end]! - streaks[first]!
    }
    return counts
  }
}
