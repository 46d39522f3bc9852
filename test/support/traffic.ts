import { Random } from '#shared/util/random'
import type { Observation } from '#shared/features/spikes/model'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
const RULES = [6, 3, 1].map((weight, n) => ({ weight, name: `rule_${n}` }))

/** Lines a minute in office hours, lines in a scan, and how much the rate varies from day to day. */
export const OFFICES = {
  quiet: { rate: 0.3, cluster: 1, variation: 0.2 },
  steady: { rate: 3, cluster: 1, variation: 0.2 },
  clustered: { rate: 3, cluster: 4, variation: 0.3 },
  'large scans': { rate: 5, cluster: 10, variation: 0.3 },
  'slow scans': { rate: 3, cluster: 3, variation: 0.2, lineGapMs: 700 },
  busy: { rate: 20, cluster: 3, variation: 0.3 },
  erratic: { rate: 6, cluster: 2, variation: 0.5 },
}
interface Office {
  rate: number
  cluster: number
  variation: number
  lineGapMs?: number
}

export function line(time: number, fields = {}): Observation {
  return {
    time,
    rule: 'rule_0',
    kind: 'finding',
    agent: 'one',
    action: 'block',
    isLive: true,
    ...fields,
  }
}

export const evenly = (start: number, count: number, spanMs: number, fields = {}) =>
  Array.from({ length: count }, (_, n) => line(start + Math.floor((n * spanMs) / count), fields))

/** Office hours in any time zone, from any day of the week, with idle nights and weekends. */
export class Traffic {
  readonly random: Random
  readonly start: number
  private readonly zoneMs: number

  constructor(
    private readonly office: Office,
    seed: number,
  ) {
    this.random = new Random(seed * 7919)
    this.start = Date.UTC(2026, 0, 5) + this.random.between(0, 7 * 24) * HOUR
    this.zoneMs = this.random.between(-16, 20) * 30 * MINUTE
  }

  usualAt(time: number) {
    const date = new Date(time + this.zoneMs)
    const isOpen = date.getUTCDay() % 6 !== 0 && date.getUTCHours() >= 9 && date.getUTCHours() < 18
    return this.office.rate * (isOpen ? 1 : 0.02)
  }

  days(days: number) {
    const { random, office } = this
    const lines: Observation[] = []
    let factor = 1
    for (let time = this.start; time < this.start + days * DAY; time += 30 * MINUTE) {
      if ((time + this.zoneMs) % DAY === 0) {
        const normal =
          Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next())
        factor = Math.exp(office.variation * normal - office.variation ** 2 / 2)
      }
      lines.push(...this.arrivals(time, 30 * MINUTE, this.usualAt(time) * factor, office.cluster))
    }
    return lines
  }

  /** Scans at random times, with geometric sizes. */
  arrivals(from: number, spanMs: number, rate: number, cluster: number) {
    const { random } = this
    const gap = () => (-Math.log(1 - random.next()) * MINUTE * cluster) / rate
    const lines: Observation[] = []
    for (let time = from + gap(); time < from + spanMs; time += gap()) {
      const fields = { rule: random.weighted(RULES).name, agent: `agent-${random.between(1, 4)}` }
      let at = Math.floor(time)
      do {
        lines.push(line(at, fields))
        at += this.office.lineGapMs ?? 0
      } while (random.next() > 1 / cluster)
    }
    return lines
  }

  /** Five minutes at ten times the usual rate and at least 30 a minute, once a day from the second week. */
  bursts(days: number, cluster = 1) {
    return Array.from({ length: days - 8 }, (_, n) => {
      const start = this.start + (8 + n) * DAY + this.random.between(0, DAY - HOUR)
      const rate = Math.max(30, 10 * this.usualAt(start))
      return { start, lines: this.arrivals(start, 5 * MINUTE, rate, cluster) }
    })
  }
}

export const flaggedInTime = (bursts: { start: number }[], alarms: number[]) =>
  bursts.filter(({ start }) => alarms.some((time) => time >= start && time <= start + MINUTE))
    .length
