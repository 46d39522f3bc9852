import { describe, expect, test } from 'vitest'
import { bandOf } from '#shared/features/spikes/band'
import { MemoryCountStore, tally } from '#shared/features/spikes/ledger'
import { replay } from '#shared/features/spikes/replay'
import { rareCount } from '#shared/features/spikes/statistics'
import { inWords } from '#shared/features/spikes/words'
import {
  DAY,
  evenly,
  flaggedInTime,
  HOUR,
  line,
  MINUTE,
  OFFICES,
  Traffic,
} from '../support/traffic'

const MONDAY = new Date(2026, 0, 5).getTime()
const NOW = MONDAY + 9 * DAY + 12 * HOUR
const oneAMinute = evenly(MONDAY, (NOW - MONDAY) / MINUTE, NOW - MONDAY)
const spikes = (...parts) => replay(parts.flat(), 'normal')
const calls = (agent: string) => ({ rule: null, kind: 'call', action: null, agent })

test('the count model agrees with the geometric and the Poisson tail', () => {
  expect(rareCount(1, 2, 1e-3)).toBe(10)
  expect(rareCount(10, 1, 0.01)).toBe(19)
  expect(rareCount(10_000, 1, 0.5)).toBeCloseTo(10_000, -1)
})

describe('from an empty baseline', () => {
  test.each([0, 10_000, MINUTE])(
    'an hour of one a minute, then 3, then 200 in %i ms',
    async (span) => {
      const found = await spikes(
        evenly(NOW, 60, HOUR),
        evenly(NOW + HOUR, 3, MINUTE),
        evenly(NOW + HOUR + MINUTE, 200, span),
      )
      expect(found).toMatchObject([{ observed: 200, start: NOW + HOUR + MINUTE, isLearning: true }])
    },
  )

  test('the limit works from the first minute, and less is left alone', async () => {
    expect(await spikes(evenly(NOW, 150, MINUTE))).toHaveLength(1)
    expect(await spikes(evenly(NOW, 60, MINUTE))).toEqual([])
  })

  test('stray timestamps neither end the warm-up nor hide a burst', async () => {
    const strays = [line(1e9), line(NOW - 90 * DAY), line(NOW + 9000 * DAY)]
    const found = await spikes(strays, evenly(NOW, 60, MINUTE), evenly(NOW + HOUR, 200, MINUTE))
    expect(found).toMatchObject([{ start: NOW + HOUR }])
  })
})

describe('with a baseline', () => {
  test('a spike is put in words, with who and what is behind it', async () => {
    const [spike] = await spikes(oneAMinute, evenly(NOW, 214, 5 * MINUTE, { agent: 'two' }))
    expect(inWords(spike)).toBe(
      '214 blocked calls in 5 min; usual at this hour is about 5. Agent: two. Rule: rule_0.',
    )
  })

  test('a burst does not teach, an hour or a day later', async () => {
    const after = evenly(NOW, 3 * 1440, 3 * DAY)
    const later = [HOUR, DAY, 2 * DAY].flatMap((gap) => evenly(NOW + gap, 40, MINUTE))
    expect(await spikes(oneAMinute, after, evenly(NOW, 9000, 30 * MINUTE), later)).toHaveLength(4)
  })

  test('a lasting change is one spike, and then the new usual', async () => {
    const changed = evenly(NOW, 40 * 2 * 1440, 2 * DAY)
    const found = await spikes(oneAMinute, changed, evenly(NOW + 40 * HOUR, 400, MINUTE))
    expect(found.map(({ usual }) => Math.round(usual))).toEqual([1, 40])
    expect(found[0].end - found[0].start).toBeLessThan(2 * HOUR)
  })

  test('what is usual by day is a spike at night and at the weekend', async () => {
    const workdays = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11]
    const office = workdays.flatMap((day) => evenly(MONDAY + day * DAY + 9 * HOUR, 3600, 2 * HOUR))
    const odd = [MONDAY + 10 * DAY + 3 * HOUR, MONDAY + 12 * DAY + 10 * HOUR]
    const found = await spikes(office, ...odd.map((start) => evenly(start, 30, MINUTE)))
    expect(found.map(({ start }) => start)).toEqual(odd)
  })

  test('one rule can spike beneath a busy total', async () => {
    const busy = evenly(NOW - 26 * HOUR, 27 * 60 * 40, 27 * HOUR)
    const found = await spikes(busy, evenly(NOW, 30, MINUTE, { rule: 'rare' }))
    expect(found).toMatchObject([{ series: ['rule:rare'], observed: 30 }])
  })

  test('tiny counts and shortened output are no spike, and sensitivity moves the line', async () => {
    const lines = [...oneAMinute, ...evenly(NOW, 15, MINUTE)]
    expect(await spikes(lines, evenly(NOW, 500, MINUTE, { rule: 'context_suppressed' }))).toEqual(
      [],
    )
    expect(await replay(lines, 'high')).toHaveLength(1)
    expect(await replay([...lines, ...evenly(NOW, 15, MINUTE)], 'low')).toEqual([])
  })

  test('a new agent is judged by the others, and its blocked calls are the same episode', async () => {
    const others = ['a', 'b', 'c'].flatMap((id) => evenly(NOW - 2 * HOUR, 600, 3 * HOUR, calls(id)))
    const loop = evenly(NOW, 400, 10 * MINUTE, calls('new'))
    expect(await spikes(others, loop)).toMatchObject([{ culprits: ['new'], noun: 'tool calls' }])
    const blocked = evenly(NOW + 3 * MINUTE, 200, 5 * MINUTE, { agent: 'new' })
    const second = evenly(NOW + 6 * MINUTE, 100, 2 * MINUTE, calls('later'))
    const found = await spikes(oneAMinute, others, loop, blocked, second)
    expect(found.map(({ culprits }) => culprits)).toEqual([['new'], ['later']])
  })

  test('the band fits the bucket, and is missing while learning', () => {
    const countStore = new MemoryCountStore()
    tally(countStore, oneAMinute)
    const usualIn = (start: number, bucketMs: number) =>
      bandOf(countStore, { start, bucketMs, size: 1 }, [])[0]?.usual
    expect([MINUTE, HOUR, DAY].map((bucketMs) => usualIn(NOW - DAY, bucketMs))).toEqual([
      1, 60, 1440,
    ])
    expect(usualIn(MONDAY, HOUR)).toBeUndefined()
  })
})

test.each(['steady', 'clustered', 'large scans', 'slow scans'])(
  'simulated office: %s',
  async (name) => {
    let [falseAlarms, flagged, total] = [0, 0, 0]
    for (const seed of [1, 2]) {
      const traffic = new Traffic(OFFICES[name], seed)
      const bursts = traffic.bursts(30)
      const found = await spikes(traffic.days(30), ...bursts.map(({ lines }) => lines))
      const alarms = found.map(({ flaggedAt }) => flaggedAt)
      falseAlarms += alarms.filter(
        (time) => !bursts.some(({ start }) => time >= start && time < start + 6 * MINUTE),
      ).length
      flagged += flaggedInTime(bursts, alarms)
      total += bursts.length
    }
    expect(falseAlarms).toBeLessThanOrEqual(2)
    expect(flagged / total).toBeGreaterThanOrEqual(0.95)
  },
  30_000,
)
