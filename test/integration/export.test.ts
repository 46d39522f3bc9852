import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { openStore } from '#electron/monitor/db/store'
import { finding, leak } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { jsonLines } from '../support/sandbox'

const read = (path) => readFileSync(path, 'utf8')

async function withHistory(count: number) {
  const sandbox = newSandbox()
  const lines = Array.from({ length: count }, (_, n) =>
    n % 7 === 6
      ? leak({ value: `v${n}••••` })
      : finding(`call ${n}`, { severity: n % 3 ? 'low' : 'high' }),
  )
  const log = sandbox.write('logs/all.jsonl', lines.join(''))
  const monitor = await TestMonitor.watching(sandbox, log)
  async function ended(jobId) {
    const job = async () => (await monitor.call('jobs.list', {})).find(({ id }) => id === jobId)!
    await expect.poll(async () => (await job()).state, { timeout: 20_000 }).not.toBe('running')
    return job()
  }
  return { sandbox, monitor, log, ended }
}

test('jsonl holds the objects of `events --json` under the same filters, lowest id first', async () => {
  const { sandbox, monitor } = await withHistory(4700)
  await monitor.call('events.acknowledge', { selection: { ids: [1, 4096, 4097, 4700] } })
  for (const filter of [
    [],
    ['--severity', 'high', '--kind', 'finding'],
    ['--acknowledged'],
    ['--search', 'call 409'],
  ]) {
    const listed = sandbox.json('events', ...filter).sort((a, b) => a.id - b.id)
    expect(listed.length).toBeGreaterThan(3)
    expect(jsonLines(sandbox.run(['export', '--format', 'jsonl', ...filter]).stdout)).toEqual(
      listed,
    )
  }
})

test('a file is replaced by an owner-only one, in the format that its name says', async () => {
  const { sandbox } = await withHistory(3)
  const path = sandbox.write('out/events.csv', 'old')
  chmodSync(path, 0o666)
  expect(sandbox.run(['export', '-o', path]).stderr).toContain('Wrote 3 events')
  expect(statSync(path).mode & 0o777).toBe(0o600)
  expect(readdirSync(sandbox.path('out'))).toEqual(['events.csv'])
  const rows = parse<Record<string, string>>(read(path), { bom: true, columns: true })
  const findings = jsonLines(sandbox.run(['export', '--format', 'ocsf']).stdout)
  expect(rows.map(({ detail }) => detail)).toEqual(['call 0', 'call 1', 'call 2'])
  expect(findings.map((found) => found.finding_info.uid)).toEqual(rows.map(({ uid }) => uid))
  expect(sandbox.run(['export', '--format', 'xml']).status).toBe(2)
  expect(sandbox.run(['export', '--from-start']).status).toBe(2)
})

test('logs, the data folder and what is no file are refused, also through links', async () => {
  const { sandbox, monitor, log } = await withHistory(1)
  const before = read(log)
  symlinkSync(log, sandbox.path('to-log'))
  symlinkSync(`${sandbox.env.PERCH_HOME}/new.json`, sandbox.path('to-data'))
  for (const [path, cause] of [
    [log, 'watches'],
    [`${log}.1`, 'watches'],
    [sandbox.path('to-log'), 'watches'],
    [sandbox.path('to-data'), 'data folder'],
    ['~/.perch/perch.db', 'data folder'],
    [sandbox.home, 'is a folder'],
    [sandbox.path('none/a.csv'), 'folder does not exist'],
    ['a.csv', 'full path'],
  ]) {
    await expect(
      monitor.call('export.start', { format: 'csv', filter: {}, path, replace: true }),
    ).rejects.toThrow(cause)
  }
  expect(sandbox.run(['export', '-o', log]).status).toBe(1)
  expect(read(log)).toBe(before)
})

test('the window replaces a file only when told to, and a cancelled export leaves it', async () => {
  const { sandbox, monitor, ended } = await withHistory(2000)
  const path = sandbox.write('out/events.jsonl', 'old')
  const start = async (replace) =>
    (
      await monitor.call('export.start', {
        format: 'jsonl',
        filter: { upToId: 1500 },
        path,
        replace,
      })
    ).jobId
  expect(await start(false)).toBeNull()

  const cancelled = await start(true)
  await monitor.call('jobs.cancel', { id: cancelled! })
  expect((await ended(cancelled)).state).toBe('cancelled')
  expect(read(path)).toBe('old')
  expect(readdirSync(sandbox.path('out'))).toEqual(['events.jsonl'])

  expect((await ended(await start(true))).summary).toContain('Wrote 1,500 events')
  expect(jsonLines(read(path))).toHaveLength(1500)
  const store = openStore(sandbox.env.PERCH_HOME)
  const recorded = store.actions.after(0).filter(({ type }) => type === 'export')
  store.close()
  expect(recorded.map(({ origin, subject }) => [origin, JSON.parse(subject)])).toEqual([
    ['window', { format: 'jsonl', events: 1500, path }],
  ])
})
