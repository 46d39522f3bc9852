import { MINUTE_MS } from '#shared/util/time'
import { isCalls, seriesOf, type Observation } from './model'
import { sum } from './statistics'

export const CELL_MINUTES = 15
export const CELL_MS = CELL_MINUTES * MINUTE_MS
export const CELLS_A_DAY = 96
export const CELL_SECONDS = CELL_MINUTES * 60

export const cellAt = (time: number) => Math.floor(time / CELL_MS)
export const secondAt = (time: number) => Math.floor(time / 1000)

/**
 * Everything is counted three ways. One scan writes many lines at once, so the seconds that hold any
 * line (`scans`) vary far less than the `lines` do. A slow scan fills several seconds in a row, which
 * are one of the `streaks`.
 */
export const MEASURES = ['lines', 'scans', 'streaks'] as const
export type Measure = (typeof MEASURES)[number]
export type Counts = Record<Measure, number>

export function byMeasure<Value>(valueOf: (measure: Measure) => Value): Record<Measure, Value> {
  return { lines: valueOf('lines'), scans: valueOf('scans'), streaks: valueOf('streaks') }
}

/** A quarter of an hour of one series. */
export interface Cell extends Counts {
  /** Variance over mean of the counts per minute. */
  linesDispersion: number
  scansDispersion: number
  streaksDispersion: number
  /** The most lines in one second. */
  largest: number
  activeMinutes: number
}

export type Cells = Map<number, Cell>
/** Lines by second since the start of their cell. */
export type Seconds = Map<number, number>

export const startsStreak = (seconds: Seconds, second: number) => !seconds.has(second - 1)

function dispersionOf(minutes: number[]): number {
  const average = sum(minutes) / CELL_MINUTES
  return sum(minutes.map((count) => (count - average) ** 2)) / (CELL_MINUTES - 1) / average
}

function summarise(seconds: Seconds): Cell {
  const { lines, scans, streaks } = byMeasure(() => Array<number>(CELL_MINUTES).fill(0))
  for (const [second, count] of seconds) {
    lines[Math.floor(second / 60)]! += count
    scans[Math.floor(second / 60)]!++
    if (startsStreak(seconds, second)) streaks[Math.floor(second / 60)]!++
  }
  return {
    lines: sum(lines),
    scans: seconds.size,
    streaks: sum(streaks),
    linesDispersion: dispersionOf(lines),
    scansDispersion: dispersionOf(scans),
    streaksDispersion: dispersionOf(streaks),
    largest: Math.max(...seconds.values()),
    activeMinutes: lines.filter(Boolean).length,
  }
}

/** Where the counts are kept. */
export interface CountStore {
  cells(series: string): Cells
  seconds(series: string, cell: number): Seconds | undefined
  /** Of every agent's calls. */
  callCells(): [number, Cell][]
  put(series: string, cell: number, summary: Cell, seconds: Seconds): void
}

export function remembered<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key)
  if (value === undefined) map.set(key, (value = make()))
  return value
}

export class MemoryCountStore implements CountStore {
  private readonly summaries = new Map<string, Cells>()
  private readonly details = new Map<string, Seconds>()

  cells(series: string): Cells {
    return remembered(this.summaries, series, (): Cells => new Map())
  }

  seconds(series: string, cell: number): Seconds | undefined {
    return this.details.get(`${cell} ${series}`)
  }

  callCells(): [number, Cell][] {
    return [...this.summaries].flatMap(([series, cells]) => (isCalls(series) ? [...cells] : []))
  }

  put(series: string, cell: number, summary: Cell, seconds: Seconds): void {
    this.cells(series).set(cell, summary)
    this.details.set(`${cell} ${series}`, seconds)
  }
}

/** Counting is all the learning there is, so the order in which lines arrive makes no difference. */
export function tally(countStore: CountStore, observations: readonly Observation[]): void {
  const touched = new Map<string, Map<number, Seconds>>()
  for (const observation of observations) {
    const cell = cellAt(observation.time)
    const second = secondAt(observation.time) - cell * CELL_SECONDS
    for (const series of seriesOf(observation)) {
      const cells = remembered(touched, series, () => new Map<number, Seconds>())
      const seconds = remembered(
        cells,
        cell,
        (): Seconds => countStore.seconds(series, cell) ?? new Map(),
      )
      seconds.set(second, (seconds.get(second) ?? 0) + 1)
    }
  }
  for (const [series, cells] of touched) {
    for (const [cell, seconds] of cells) countStore.put(series, cell, summarise(seconds), seconds)
  }
}
