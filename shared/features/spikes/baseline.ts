import { Calendar, isWeekend, type Peer } from './calendar'
import { clumpingOf, type Clumping } from './clumping'
import { byMeasure, CELL_MINUTES, CELL_MS, remembered } from './ledger'
import type { Cell, Cells, Counts, Measure, CountStore } from './ledger'
import { ALL, isCalls } from './model'
import { mean, median, quantile } from './statistics'

/** Rates are per minute. */
export interface Rates {
  isLearning: boolean
  usual: Counts
  /** The rate of a busy day. */
  busy: Counts
}

/** A rate is lasting once it has held for most of this many cells: an hour and a half. */
const LASTING_CELLS = 11
const STRETCH = Array.from({ length: LASTING_CELLS }, (_, n) => n)
/** How far a cell may exceed the lasting rate around it and still teach all that it holds. */
const TEACHABLE_RATIO = 2
const TEACHABLE_EXTRA = 0.5
/** A burst that comes at one time on most days is a habit, given this many days to tell by. */
const HABIT_DAYS = 5
/** One or two days may well have been quiet ones. */
const FEW_DAYS_MARGIN = 0.5
const WARM_UP_AGENT_CELLS = 8
const ENOUGH_AGENT_CELLS = 40

const rateIn = (cells: Cells, cell: number, measure: Measure) =>
  (cells.get(cell)?.[measure] ?? 0) / CELL_MINUTES

/** What is usual, as a function of the counts before a moment. It must not outlive a `tally`. */
export class Baseline {
  private calendar: Calendar | undefined
  private agentCells: [number, Cell][] | undefined
  private readonly peers = new Map<number, Peer[]>()
  private readonly clumpings = new Map<string, Clumping>()

  constructor(private readonly countStore: CountStore) {}

  rates(series: string, cell: number): Rates {
    return isCalls(series) ? this.ofAgent(series, cell) : this.ofViolations(series, cell)
  }

  /** A rule has too few lines of its own to tell, so all violations share one, as do all calls. */
  clumping(series: string, cell: number): Clumping {
    const hour = cell - (cell % 4)
    return remembered(this.clumpings, `${hour} ${isCalls(series)}`, () =>
      clumpingOf(isCalls(series) ? this.allAgentCells() : this.countStore.cells(ALL), hour),
    )
  }

  /** Whether there is no earlier day yet to compare violations with. */
  isLearning(now: number): boolean {
    return this.peersOf(now).length === 0
  }

  /** The rates of one measure, for a series of violations. */
  levels(series: string, now: number, measure: Measure): { usual: number; busy: number } {
    const peers = this.peersOf(now)
    const cells = this.countStore.cells(series)
    const rate = (cell: number) => (cell < now ? rateIn(cells, cell, measure) : 0)
    const stretch = (from: number) => STRETCH.map((n) => rate(from + n))
    const lasting = (from: number) => median(stretch(from))
    // Before there is a day to compare with, the last few hours are the best guess.
    const lately = () => median(stretch(now - LASTING_CELLS).filter(Boolean))
    const around = peers.map(({ cell }) => [rate(cell - 1), rate(cell), rate(cell + 1)])
    const habit = peers.length < HABIT_DAYS ? 0 : median(around.map((day) => Math.max(...day)))
    const days = peers.map(({ cell }, n) => {
      const level = Math.max(habit, lasting(cell - LASTING_CELLS + 2), lasting(cell - 1))
      return around[n]!.map((seen) => Math.min(seen, level * TEACHABLE_RATIO + TEACHABLE_EXTRA))
    })
    const today = lasting(now - LASTING_CELLS)
    const lastWeek = days[peers.findIndex(({ isSameWeekday }) => isSameWeekday)] ?? []
    const usual = mean(days.map((day) => day[1]!))
    return {
      usual: peers.length === 0 ? lately() : today > usual * TEACHABLE_RATIO ? today : usual,
      busy: Math.max(
        usual,
        quantile(days.flat(), 0.85) * (1 + FEW_DAYS_MARGIN / Math.max(1, days.length)),
        mean(days[0] ?? []),
        mean(lastWeek),
        today,
      ),
    }
  }

  private peersOf(now: number): Peer[] {
    const calendar = (this.calendar ??= new Calendar(this.countStore.cells(ALL)))
    return remembered(this.peers, now, () => calendar.peersOf(now))
  }

  private ofViolations(series: string, now: number): Rates {
    const levels = byMeasure((measure) => this.levels(series, now, measure))
    return {
      isLearning: this.isLearning(now),
      usual: byMeasure((measure) => levels[measure].usual),
      busy: byMeasure((measure) => levels[measure].busy),
    }
  }

  private allAgentCells(): [number, Cell][] {
    return (this.agentCells ??= this.countStore.callCells())
  }

  /** Agents come and go, so theirs is the pace while at work: first of all agents, then their own. */
  private ofAgent(series: string, now: number): Rates {
    const known = this.allAgentCells().filter(([cell]) => cell < now)
    const date = new Date(now * CELL_MS)
    const alike = known.filter(([cell]) => {
      const then = new Date(cell * CELL_MS)
      const hoursApart = Math.abs(then.getHours() - date.getHours())
      return isWeekend(then) === isWeekend(date) && Math.min(hoursApart, 24 - hoursApart) <= 2
    })
    const pool = alike.length >= ENOUGH_AGENT_CELLS ? alike : known
    const own = [...this.countStore.cells(series)]
      .filter(([cell]) => cell < now)
      .sort(([a], [b]) => b - a)
      .slice(0, LASTING_CELLS)
    const levels = byMeasure((measure) => {
      const paces = (some: typeof pool) =>
        some.map(([, cell]) => cell[measure] / cell.activeMinutes)
      const usual = median(paces(own.length === LASTING_CELLS ? own : pool))
      const busy = Math.min(quantile(paces(pool), 0.9), TEACHABLE_RATIO * median(paces(pool)))
      return { usual, busy: Math.max(usual, busy) }
    })
    return {
      isLearning: known.length < WARM_UP_AGENT_CELLS,
      usual: byMeasure((measure) => levels[measure].usual),
      // With so little known, one runaway agent would set the pace for all.
      busy: byMeasure((measure) => (known.length < WARM_UP_AGENT_CELLS ? 0 : levels[measure].busy)),
    }
  }
}
