import { MINUTE_MS } from '#shared/util/time'
import { attribute, onsetOf } from './attribution'
import { Baseline, type Rates } from './baseline'
import { Counter } from './counter'
import { cellAt, MEASURES, remembered, secondAt, tally } from './ledger'
import type { Counts, CountStore } from './ledger'
import { isCalls, ROUTINE_RULE, seriesOf } from './model'
import type { Episode, Observation, Sensitivity } from './model'
import { floorOf, thresholdOf, WINDOWS, type Window } from './thresholds'

/** An episode is over after this much calm. */
export const CALM_MS = 10 * MINUTE_MS

export interface DetectorContext {
  countStore: CountStore
  sensitivity: Sensitivity
  /** The episodes so far, of which those near in time are enough. New ones are added to it. */
  episodes: Episode[]
  /** What was observed from one time up to another, oldest first. */
  between(from: number, to: number): Observation[]
}

interface Expectation extends Rates {
  /** One for each window. */
  thresholds: Counts[]
}

const isNear = ({ start, end }: Episode, time: number) =>
  time >= start - CALM_MS && time <= end + CALM_MS

class Detector {
  readonly changed = new Set<Episode>()
  private readonly baseline: Baseline
  private readonly counter: Counter
  private readonly standards = new Map<string, Expectation>()

  constructor(private readonly context: DetectorContext) {
    this.baseline = new Baseline(context.countStore)
    this.counter = new Counter(context.countStore)
  }

  check(series: string, time: number): void {
    const open = this.context.episodes.find(
      (episode) => isNear(episode, time) && episode.series.includes(series),
    )
    if (open) return this.prolong(open, series, time)
    const window = WINDOWS.find((candidate, at) => {
      const counts = this.countIn(series, time, candidate)
      if (counts.lines < floorOf(candidate, this.context.sensitivity)) return false
      const threshold = this.standard(series, time).thresholds[at]!
      return MEASURES.some((measure) => counts[measure] >= threshold[measure])
    })
    if (window) this.raise(series, time, window)
  }

  /** Brings an episode's figures up to date. */
  recount(episode: Episode): void {
    const { series, start, end } = episode
    episode.observed = this.counter.between(series[0]!, secondAt(start), secondAt(end)).lines
  }

  private countIn(series: string, time: number, { minutes }: Window): Counts {
    const last = secondAt(time)
    return this.counter.between(series, last - minutes * 60 + 1, last)
  }

  private standard(series: string, time: number): Expectation {
    const cell = cellAt(time)
    return remembered(this.standards, `${cell} ${series}`, () => {
      const rates = this.baseline.rates(series, cell)
      const clumping = this.baseline.clumping(series, cell)
      const { sensitivity } = this.context
      const thresholds = WINDOWS.map((window) => thresholdOf(rates, clumping, window, sensitivity))
      return { ...rates, thresholds }
    })
  }

  /** It takes less to keep an episode going than to start one, so a wavering rate is one episode. */
  private prolong(episode: Episode, series: string, time: number): void {
    this.changed.add(episode)
    if (time <= episode.end) return
    const [short, long] = WINDOWS
    const counts = this.countIn(series, time, short)
    const { thresholds } = this.standard(series, time)
    const isHot = MEASURES.some(
      (measure) =>
        counts[measure] >=
        Math.min(thresholds[0]![measure] * 0.6, thresholds[1]![measure] / long.minutes),
    )
    if (isHot && counts.lines >= floorOf(short, this.context.sensitivity) / 2) episode.end = time
  }

  private raise(series: string, time: number, window: Window): void {
    const spanMs = window.minutes * MINUTE_MS
    const until = (secondAt(time) + 1) * 1000
    const inWindow = this.seen(series, until - spanMs, until)
    // One new line must not turn an imported burst into an alert.
    if (inWindow.filter(({ isLive }) => isLive).length * 2 <= inWindow.length) return

    const { isLearning, usual } = this.standard(series, time)
    const start = Math.min(time, onsetOf(inWindow, inWindow.length / spanMs / 2))
    const fresh: Episode = {
      start,
      flaggedAt: time,
      end: time,
      series: [series],
      observed: 0,
      usual: usual.lines,
      isLearning,
      ...attribute([], 0),
    }
    this.explain(fresh)
    const same = this.context.episodes.find((episode) => this.isSame(episode, fresh))
    if (same) {
      same.series.push(series)
      same.end = Math.max(same.end, time)
      same.culprits = [...new Set([...same.culprits, ...fresh.culprits])]
    } else this.context.episodes.push(fresh)
    this.changed.add(same ?? fresh)
  }

  /** Says who is behind an episode, from what it holds so far. */
  explain(episode: Episode): void {
    const { series, start, end, usual, culprits } = episode
    const seen = this.seen(series[0]!, start, (secondAt(end) + 1) * 1000)
    const found = attribute(seen, usual * Math.max(1, (end - start) / MINUTE_MS))
    const joined = series.length > 1 ? culprits : []
    Object.assign(episode, found, { culprits: [...new Set([...found.culprits, ...joined])] })
  }

  /** An agent that runs away later, during another's episode, is news of its own. */
  private isSame(episode: Episode, { series, flaggedAt, culprits }: Episode): boolean {
    if (!isNear(episode, flaggedAt)) return false
    return (
      Math.abs(flaggedAt - episode.flaggedAt) <= MINUTE_MS ||
      culprits.some((agent) => episode.culprits.includes(agent)) ||
      (!series.some(isCalls) && !episode.series.every(isCalls))
    )
  }

  private seen(series: string, from: number, to: number): Observation[] {
    return this.context.between(from, to).filter((other) => seriesOf(other).includes(series))
  }
}

/** Learns from a batch in any order, judges its live part, and gives the episodes that it touched. */
export function observe(context: DetectorContext, batch: readonly Observation[]): Episode[] {
  tally(context.countStore, batch)
  const known = context.episodes.length
  const detector = new Detector(context)
  const lastLook = new Map<string, number>()
  const judged = batch.filter(({ isLive, rule }) => isLive && rule !== ROUTINE_RULE)
  for (const observation of judged.sort((a, b) => a.time - b.time)) {
    const { time } = observation
    for (const series of seriesOf(observation)) {
      if (lastLook.get(series) === secondAt(time)) continue
      lastLook.set(series, secondAt(time))
      detector.check(series, time)
    }
  }
  for (const episode of context.episodes.slice(known)) detector.explain(episode)
  for (const episode of detector.changed) detector.recount(episode)
  return [...detector.changed]
}
