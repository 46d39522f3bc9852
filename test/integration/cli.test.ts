import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { finding, RUN_ID, sample } from '../support/logs'
import { newSandbox } from '../support/monitor'

function withSample() {
  const sandbox = newSandbox()
  sandbox.run(['import', sample('fullsend/hooks.jsonl')])
  return sandbox
}

describe('events', () => {
  test('prints the event model', () => {
    expect(
      withSample().json('events', '--severity', 'critical', '--agent', '3f6c', '--limit', '1'),
    ).toEqual([
      expect.objectContaining({
        id: expect.any(Number),
        time: expect.stringMatching(/^2026-12-25T08:55:06\.\d{3}Z$/),
        kind: 'finding',
        severity: 'critical',
        agent: RUN_ID,
        source: sample('fullsend/hooks.jsonl'),
        acknowledged: false,
      }),
    ])
  })

  test('filters by time, severity and agent', () => {
    const sandbox = newSandbox()
    const at = (detail, hoursAgo, fields = {}) =>
      finding(detail, {
        timestamp: new Date(Date.now() - hoursAgo * 3_600_000).toISOString(),
        ...fields,
      })
    sandbox.run([
      'import',
      sandbox.write(
        'f.jsonl',
        at('old', 50, { trace_id: '3f00' }) + at('new', 0) + at('mid', 5, { severity: 'low' }),
      ),
    ])
    const details = (...args) => sandbox.json('events', ...args).map(({ detail }) => detail)
    expect(details()).toEqual(['new', 'mid', 'old'])
    expect(details('--since', '1d', '--until', '1h')).toEqual(['mid'])
    expect(details('--until', sandbox.json('events')[1].time)).toEqual(['mid', 'old'])
    expect(details('--severity', 'LOW,high')).toEqual(['mid'])
    expect(details('--agent', 'nobody')).toEqual([])
    expect(sandbox.run(['events', '--agent', '3f'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('any of 2 agents'),
    })
  })

  test('never sends a log’s control characters to the terminal', () => {
    const sandbox = newSandbox()
    sandbox.run([
      'import',
      sandbox.write(
        '\u001b[2J\u009b.jsonl',
        finding('\u001b]0;x\u0007\u202e', { name: '\u001b[1m' }),
      ),
    ])
    for (const args of [['events'], ['events', '--json'], ['stats']]) {
      const { stdout } = sandbox.run(args)
      expect(stdout).toContain('u{1b}')
      expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u)
    }
  })
})

test('ack takes all of its ids or none', () => {
  const sandbox = withSample()
  const acknowledged = () => sandbox.json('events').filter((event) => event.acknowledged).length
  expect(sandbox.run(['ack', '1', '999'])).toMatchObject({
    status: 1,
    stderr: 'perch: No event has the id 999.\n',
  })
  expect(acknowledged()).toBe(0)
  expect(sandbox.run(['ack', '1', '2', '2']).stdout).toBe('Acknowledged 2 events.\n')
  expect(sandbox.run(['ack', '2', '3']).stdout).toBe(
    'Acknowledged 1 event. 1 was already acknowledged.\n',
  )
  sandbox.run(['ack', '--undo', '3'])
  expect(acknowledged()).toBe(2)
})

test.each([
  [['evnets']],
  [['events', '--since', 'then']],
  [['events', '--limit', '0']],
  [['events', '--severity', 'bad']],
  [['ack']],
  [['ack', 'x']],
  [['serve', '--port', '70000']],
  [['import']],
])('%j is wrong usage', (args) => {
  expect(newSandbox().run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('error:'),
  })
})

test('help names every command and touches nothing', () => {
  const sandbox = newSandbox()
  const { status, stdout } = sandbox.run(['--help'])
  expect(status).toBe(0)
  for (const command of ['serve', 'demo', 'import', 'events', 'stats', 'ack', 'sources'])
    expect(stdout).toContain(`  ${command} `)
  expect(existsSync(sandbox.env.PERCH_HOME)).toBe(false)
})

test('sources are live only while a monitor runs', async () => {
  const sandbox = newSandbox()
  const log = sandbox.write('f.jsonl', `${finding('a')}junk\n`)
  const server = await sandbox.serve(['serve', '--port', '0', '--watch', 'f.jsonl'])
  const source = () => sandbox.json('sources').find(({ path }) => path === log)
  await expect.poll(source).toMatchObject({
    state: 'live',
    events: 1,
    latestBadLines: [{ file: log, line: 2, cause: 'not valid JSON' }],
  })
  await server.stop('SIGKILL')
  await expect.poll(source).toMatchObject({ state: 'stopped', events: 1 })
})

test('damaged settings are named and left as they are', () => {
  const sandbox = newSandbox()
  const path = sandbox.write(
    join(sandbox.env.PERCH_HOME, 'settings.json'),
    '{"version":1,"sources":[',
  )
  expect(sandbox.run(['sources', 'add', 'x'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Cannot read ${path} (not valid JSON)`),
  })
  expect(readFileSync(path, 'utf8')).toBe('{"version":1,"sources":[')
})

test.runIf(process.platform === 'linux').each([
  ['there is no display', () => ({})],
  [
    'the Electron binary is missing',
    (folder) => ({ DISPLAY: ':77', ELECTRON_OVERRIDE_DIST_PATH: folder }),
  ],
])('perch serves a browser, and says in one line that %s', async (reason, envFor) => {
  const sandbox = newSandbox()
  mkdirSync(sandbox.path('empty'))
  const { output, origin } = await sandbox.serve([], envFor(sandbox.path('empty')))
  expect(output.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(reason)])
  expect(await (await fetch(origin)).text()).toContain('<title>Perch</title>')
})

test('the demo has a month of history, keeps writing, and leaves nothing behind', async () => {
  const sandbox = newSandbox()
  const { call, stop } = await sandbox.serve(['demo', '--port', '0'])
  await expect.poll(async () => (await call('status', {})).openAlerts).toBeGreaterThanOrEqual(3)
  const status = await call('status', {})
  expect([
    status.isDemo,
    status.openAlerts < 20,
    status.sources.some(({ isDefault }) => isDefault),
  ]).toEqual([true, true, false])
  expect(
    (await call('events.count', { filter: { to: Date.now() - 25 * 86_400_000 } })).count,
  ).toBeGreaterThan(100)
  await expect
    .poll(async () => (await call('events.count', { filter: { from: Date.now() - 500 } })).count)
    .toBeGreaterThan(0)
  expect(await stop()).toBe(0)
  expect([readdirSync(sandbox.env.TMPDIR), readdirSync(sandbox.home)]).toEqual([[], []])
})
