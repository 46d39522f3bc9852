import { expect, onTestFinished, test, vi } from 'vitest'
import { prune } from '#electron/monitor/features/retention/prune'
import { saveRetention } from '#electron/monitor/features/retention/retention'
import { newest } from '#electron/monitor/query/newest'
import { Selection } from '#electron/monitor/query/selection'
import { settleFutureTimes } from '#electron/monitor/features/recovery/future-times'
import { DAY, newArchive } from '../support/archive'
import { AGENT, expectHaltsWork, inData, isRefused, storedDetails } from '../support/faults'
import { finding, leak, RUN_ID } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'

const FAR = '2999-01-01T00:00:00.000Z'
const YEAR = 365 * DAY

/** Shifts this process's clock, which keeps running. */
function fakeClock() {
  const start = Date.now() - performance.now()
  onTestFinished(() => void vi.useRealTimers())
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true })
  return (shift: number) => vi.setSystemTime(Math.round(start + performance.now() + shift))
}

test('an event from the year 2999 keeps its time, and ages from its arrival', async () => {
  const shiftClock = fakeClock()
  const sandbox = newSandbox()
  const log = sandbox.write('findings.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, log)
  const { call } = monitor
  const activity = { record: 'activity', tool: 'codex', agent: AGENT, moment: 'call' }
  sandbox.append(
    inData(sandbox, 'logs/journal.jsonl'),
    `${JSON.stringify({ ...activity, verdict: 'allowed', time: FAR })}\n`,
  )
  sandbox.append(log, finding('far', { timestamp: FAR }) + leak({ timestamp: FAR }))
  await monitor.catchUp()
  await expect
    .poll(async () => (await call('agents.list', {})).every((a) => a.lastActivityAt <= Date.now()))
    .toBe(true)

  shiftClock(DAY)
  sandbox.append(log, finding('today'))
  await monitor.catchUp()
  for (const isRestarted of [false, true]) {
    if (isRestarted) await monitor.stop().then(() => monitor.start())
    const { groups } = await call('events.feed', { filter: { kinds: ['finding'] }, limit: 10 })
    expect(groups.map(({ latest }) => latest.detail)).toEqual(['today', 'far'])
    expect(groups[1].latest.time).toBe(FAR)
    expect((await call('events.count', { filter: { from: Date.now() - 900_000 } })).count).toBe(1)
  }
  const timeline = await call('agents.timeline', { id: RUN_ID, limit: 10 })
  expect(timeline[0]).toMatchObject({ event: { detail: 'today' } })
  expect(await call('agents.get', { id: AGENT })).toMatchObject({ state: 'ended', recentCalls: [] })
  const { period, lifetime } = await call('leaks.summary', { days: 7, utcOffsetMinutes: 0 })
  expect([period.total, lifetime.total]).toEqual([0, 1])
})

test('events from the future are paged through once, and pruned in their turn', async () => {
  const shiftClock = fakeClock()
  const { workspace, add, verify } = newArchive()
  add(5000, (n) => (n % 2 ? { time: Date.parse(FAR) } : {}))
  const all = () => new Selection(workspace.index.refresh(), {})
  const [first, second] = newest(all(), { limit: 2 })
  expect(newest(all(), { limit: 1, after: { id: first.id, time: Date.parse(FAR) } })).toEqual([
    second,
  ])

  saveRetention(workspace, { eventDays: 30, activityDays: 30, megabytes: null }, 'cli')
  expect((await prune(workspace, 'cli')).events).toBe(0)
  expect((await verify()).status).toBe('verified')
  shiftClock(31 * DAY)
  expect((await prune(workspace, 'cli')).events).toBe(5000)
  expect((await verify()).status).toBe('verified')
})

test('a clock that leaps ahead prunes nothing until it has held for a day', async () => {
  const shiftClock = fakeClock()
  const { workspace, store, add } = newArchive()
  add(10)
  saveRetention(workspace, { eventDays: 30, activityDays: 30, megabytes: null }, 'cli')
  const prunedAt = async (shift: number) => {
    shiftClock(shift)
    settleFutureTimes(store)
    return (await prune(workspace, 'monitor')).events
  }
  const pruned: number[] = []
  for (const shift of [0, YEAR, 0, -YEAR, 0, 9 * YEAR, YEAR, YEAR + DAY / 2, YEAR + DAY + 1000])
    pruned.push(await prunedAt(shift))
  expect(pruned).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 10])
})

test.each([
  ['ahead', 5 * YEAR],
  ['back', -5 * YEAR],
])('a clock that jumps %s and returns loses no line and no halt', async (_way, shift) => {
  const shiftClock = fakeClock()
  const sandbox = newSandbox()
  const log = sandbox.write('findings.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, log)
  const { call } = monitor
  const write = (detail: string) => (sandbox.append(log, finding(detail)), monitor.catchUp())
  const latest = async () => (await call('events.list', { filter: {}, limit: 1 }))[0].detail
  isRefused(sandbox)
  await write('before')

  shiftClock(shift)
  await write('during')
  expect(await latest()).toBe('during')
  const preload = sandbox.write(
    'clock.cjs',
    `const Real = Date
     Date = class extends Real {
       constructor(...parts) { super(...(parts.length ? parts : [Date.now()])) }
       static now() { return Real.now() + ${shift} }
     }`,
  )
  sandbox.env.NODE_OPTIONS = `--require ${preload}`
  await expectHaltsWork(sandbox)
  delete sandbox.env.NODE_OPTIONS
  await call('halts.halt', { agent: AGENT })

  shiftClock(100)
  expect(isRefused(sandbox)).toBe(true)
  await call('events.count', { filter: {} })
  shiftClock(1000)
  await write('after')
  expect(await latest()).toBe('after')
  expect(await storedDetails(call)).toEqual(['after', 'before', 'during'])
  await expect
    .poll(async () => (await call('agents.get', { id: AGENT })).lastActivityAt - Date.now())
    .toBeLessThan(60_000)
  expect(sandbox.json('verify')[0].status).toBe('verified')
})
