import { existsSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { SpikeWatch } from '#electron/monitor/features/spikes/spike-watch'
import { openWorkspace } from '#electron/monitor/open-workspace'
import { hook, isDenied, shellCall } from '../support/hooks'
import { finding, RUN_ID } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { DAY, evenly, HOUR, MINUTE } from '../support/traffic'

const logOf = (start: number, count: number, spanMs: number, fields = {}) =>
  evenly(start, count, spanMs).map(({ time }) =>
    finding('blocked', { timestamp: new Date(time).toISOString(), ...fields }),
  )
const threeThen200 = (start: number) => [
  ...logOf(start, 60, HOUR),
  ...logOf(start + HOUR, 3, MINUTE),
  ...logOf(start + HOUR + MINUTE, 200, MINUTE),
]
const history = () => logOf(Date.now() - 9 * DAY, 9 * 144, 9 * DAY - HOUR)

async function watching() {
  const sandbox = newSandbox()
  const log = sandbox.write('findings.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, log)
  const workspace = openWorkspace(sandbox.env)
  sandbox.onDispose(() => workspace.store.close())
  /** Appends lines and gives every spike so far. */
  async function append(...lines: string[][]) {
    sandbox.append(log, lines.flat().join(''))
    await monitor.catchUp()
    const watch = new SpikeWatch(workspace, () => {})
    await watch.catchUp()
    expect(watch.problem).toBeNull()
    return monitor.call('events.list', { filter: { kinds: ['spike'] }, limit: 100 })
  }
  const importLog = (...lines: string[][]) =>
    sandbox.json('import', sandbox.write('old.jsonl', lines.flat().join('')))
  return { sandbox, monitor, append, importLog, sql: workspace.store.sql }
}

test('one a minute, then 3, then 200 is one alert, with a restart in the middle of it', async () => {
  const { monitor, append } = await watching()
  const lines = threeThen200(Date.now() - 62 * MINUTE)
  expect(await append(lines.slice(0, 130))).toEqual([])
  await monitor.stop()
  await monitor.start()
  const raised = await append(lines.slice(130, 200))
  expect(raised).toMatchObject([
    { alert: true, agent: RUN_ID, rule: 'violation_spike', action: null },
  ])
  await monitor.stop()
  await monitor.start()
  expect(await append(lines.slice(200))).toEqual(raised)
})

test('an import teaches, in any order and after its rows are gone, and raises nothing', async () => {
  const { monitor, append, importLog, sql } = await watching()
  const now = Date.now()
  importLog(
    logOf(now - DAY - 5 * MINUTE, 900, 10 * MINUTE),
    history().reverse(),
    logOf(now - 40 * MINUTE, 300, MINUTE),
  )
  expect(await append(logOf(now - 39 * MINUTE, 1, 0), logOf(now + 9000 * DAY, 1, 0))).toEqual([])
  expect((await monitor.call('spikes.status', {})).violationsPerHour).toBeLessThan(30)
  sql.run('DELETE FROM events WHERE id < 2000')
  const [spike] = await append(logOf(now - MINUTE, 40, MINUTE))
  expect(spike.detail).toMatch(/^40 blocked calls in 1 min; usual at this hour is less than 1\./)
  expect((await monitor.call('spikes.preview', {})).raised.normal.count).toBeGreaterThan(0)
})

test('a reset forgets the baseline for good, and is recorded', async () => {
  const { sandbox, append, importLog, sql } = await watching()
  importLog(history())
  expect(sandbox.json('spikes')[0].violationsPerHour).toBeGreaterThan(0)
  expect(sandbox.json('spikes', '--reset', '--sensitivity', 'high')).toMatchObject([
    { violationsPerHour: null, sensitivity: 'high', haltOnSpike: false },
  ])
  expect(await append(logOf(Date.now() - MINUTE, 40, MINUTE))).toEqual([])
  expect(sql.values(`SELECT subject FROM actions WHERE type = 'spike-settings'`)).toEqual([
    '{"sensitivity":"high"}',
    '{"reset":true}',
  ])
})

test('halting is for the agents behind a fresh spike, once', async () => {
  const { sandbox, monitor, append } = await watching()
  const callAs = (id: string) =>
    hook(sandbox, 'claude-code', shellCall('claude-code', { session_id: id }))
  const burst = (id: string, ago: number, count = 200) =>
    logOf(Date.now() - ago, count, 30_000, { trace_id: id })
  callAs('wild')
  await monitor.call('spikes.configure', { haltOnSpike: true })
  expect(await append(burst('wild', HOUR))).toMatchObject([{ action: null }])
  expect(isDenied(callAs('wild'))).toBe(false)

  const [spike] = await append(
    burst('wild', 40_000),
    burst('unguarded', 40_000, 150),
    burst('calm', 40_000, 3),
  )
  expect(spike).toMatchObject({ action: 'halt', agent: 'wild' })
  expect(await monitor.call('spikes.agents', { event: spike.id })).toEqual(['wild', 'unguarded'])
  expect((await monitor.call('halts.list', {})).agents).toMatchObject([
    { agent: 'wild', origin: 'monitor' },
  ])
  expect(isDenied(callAs('wild'))).toBe(true)
  await monitor.call('halts.resume', { agent: 'wild' })
  expect(await append(burst('wild', 30_000))).toHaveLength(2)
  expect(isDenied(callAs('wild'))).toBe(false)
})

test('a runaway loop in the guard’s journal is a spike', async () => {
  const { sandbox, append } = await watching()
  const journal = evenly(Date.now() - MINUTE, 150, MINUTE).map(({ time }) => {
    const call = {
      record: 'activity',
      tool: 'codex',
      agent: 'loop',
      moment: 'call',
      verdict: 'allowed',
    }
    return `${JSON.stringify({ ...call, time: new Date(time).toISOString() })}\n`
  })
  sandbox.append(`${sandbox.env.PERCH_HOME}/logs/journal.jsonl`, journal.join(''))
  expect(await append()).toMatchObject([{ rule: 'call_spike', agent: 'loop' }])
})

test('backtest reads an unsorted .gz, names bad lines and stores nothing', () => {
  const sandbox = newSandbox()
  const text = `oops\n${threeThen200(Date.UTC(2026, 2, 3))
    .reverse()
    .join('')}`
  const log = sandbox.write('log.gz', gzipSync(text))
  expect(sandbox.json('backtest', log)).toMatchObject([
    {
      start: '2026-03-03T01:01:00.000Z',
      observed: 200,
      expected: expect.closeTo(1, 0),
      learning: true,
    },
  ])
  const { stdout, stderr } = sandbox.run(['backtest', log])
  expect(stdout).toMatch(/^2026-03-03 01:01:00 to .* 200 blocked calls in 1 min.*\n$/)
  expect(stderr).toContain(`${log}:1: not valid JSON`)
  expect(existsSync(sandbox.env.PERCH_HOME)).toBe(false)

  const unreadable = [
    sandbox.path('missing'),
    sandbox.write('notes', 'hello\n'),
    sandbox.write('cut.gz', gzipSync(text).subarray(0, 200)),
  ]
  for (const path of unreadable) {
    expect(sandbox.run(['backtest', path])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(path),
    })
  }
})
