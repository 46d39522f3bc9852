import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { Selection } from '#electron/monitor/query/selection'
import { positionFile } from '#electron/monitor/features/export/position'
import { startReopeningMonitor } from '#electron/monitor/reopening'
import { SpikeWatch } from '#electron/monitor/features/spikes/spike-watch'
import { openDatabase } from '#electron/monitor/db/database'
import { MIGRATIONS } from '#electron/monitor/db/migrations/index'
import { closeWorkspace, openWorkspace } from '#electron/monitor/open-workspace'
import { typedCall } from '#shared/api/contract'
import { Random } from '#shared/util/random'
import { filesHolding, newArchive } from '../support/archive'
import {
  AGENT,
  expectHaltsWork,
  expectWindowHaltsWork,
  inData,
  isRefused,
  overwrite,
  ruinTable,
  storedDetails,
  withDatabase,
} from '../support/faults'
import { finding } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { BIN } from '../support/sandbox'

const NOTICE = 'The database was damaged, and has been rebuilt'
const copiesIn = (sandbox) => readdirSync(inData(sandbox, 'damaged'))

/** A data folder with alerts from a watched log and from the guard, and a watched file. */
async function usedFolder() {
  const sandbox = newSandbox()
  const log = sandbox.write('findings.jsonl', '')
  const monitor = await TestMonitor.watching(sandbox, log)
  isRefused(sandbox)
  sandbox.append(log, finding('watched'))
  sandbox.append(inData(sandbox, 'logs/findings.jsonl'), finding('own'))
  await monitor.call('tripwires.watch', { path: sandbox.write('rules.md', 'x'), label: 'rules' })
  await monitor.catchUp()
  await monitor.stop()
  return { sandbox, log, monitor, database: inData(sandbox, 'perch.db') }
}

describe('a damaged database', () => {
  test.each([
    ['header', (path) => overwrite(path, 0, Buffer.alloc(100, 'x'))],
    ['schema', (path) => overwrite(path, 100, Buffer.alloc(3000, 0xab))],
    ['length', (path) => truncateSync(path, 10_000)],
  ])('with a bad %s is kept aside and rebuilt, with one alert', async (_part, damage) => {
    const { sandbox, log, monitor, database } = await usedFolder()
    damage(database)
    const bytes = readFileSync(database)
    await sleep(20)
    sandbox.append(log, finding('news'))
    await monitor.start()

    const [copy] = copiesIn(sandbox)
    expect(readFileSync(inData(sandbox, 'damaged', copy, 'perch.db')).equals(bytes)).toBe(true)
    expect(await storedDetails(monitor.call)).toEqual(['news', 'own', 'watched'])
    // A command also checks the watched files.
    expect(sandbox.run(['stats']).stderr).toMatch(/Not recovered: acknowledgements.*perch ack 1/)
    const alerts = (await monitor.events()).filter(({ alert }) => alert)
    expect(alerts.map(({ rule, detail }) => (rule === 'tool_blocked' ? detail : rule))).toEqual([
      'database_rebuilt',
      'news',
    ])
    await monitor.stop()
    await monitor.start()
    expect((await monitor.call('status', {})).rebuilt?.text).toContain(copy)
    await monitor.call('events.acknowledge', { selection: { ids: [1] } })
    expect((await monitor.call('status', {})).rebuilt).toBeNull()
  })

  test('replays neither an old burst of calls nor a line from the future as an alert', async () => {
    const { sandbox, log, monitor, database } = await usedFolder()
    const call = {
      record: 'activity',
      tool: 'codex',
      agent: 'busy',
      moment: 'call',
      verdict: 'allowed',
    }
    const line = (n) =>
      `${JSON.stringify({ ...call, time: new Date(Date.now() - 60_000 + n * 50) })}\n`
    sandbox.append(
      inData(sandbox, 'logs/journal.jsonl'),
      Array.from({ length: 1000 }, (_, n) => line(n)).join(''),
    )
    sandbox.append(log, finding('far', { timestamp: '2999-01-01T00:00:00Z' }))
    async function alerts() {
      await monitor.start()
      await monitor.stop()
      const workspace = openWorkspace(sandbox.env)
      await new SpikeWatch(workspace, () => {}).catchUp()
      closeWorkspace(workspace)
      return withDatabase(sandbox, (db) =>
        db.prepare('SELECT rule FROM events WHERE alert').pluck().all(),
      )
    }
    expect(await alerts()).toContain('call_spike')
    overwrite(database, 0, Buffer.alloc(100, 'x'))
    expect(await alerts()).toEqual(['database_rebuilt'])
  })

  test('ends up whole, whichever of its pages is ruined', async () => {
    const { sandbox, log, database } = await usedFolder()
    const random = new Random(1)
    for (let round = 0; round < Number(process.env.FAULT_PAGES ?? 6); round++) {
      rmSync(inData(sandbox, 'damaged'), { recursive: true, force: true })
      const page = random.between(0, statSync(database).size / 4096 - 1)
      const healthy = readFileSync(database)
      overwrite(database, page * 4096, Buffer.from(random.hex(8192), 'hex'))
      sandbox.append(log, finding(`round ${round}`))
      const monitor = startReopeningMonitor(sandbox.env, () => {}, expect.unreachable)
      sandbox.onDispose(() => monitor.stop())
      const call = typedCall((method, input) => monitor.dispatch(method, input, 'window'))
      await expect
        .poll(() => monitor.catchUp().then(() => storedDetails(call)), { message: `page ${page}` })
        .toHaveLength(round + 3)
      await monitor.stop()
      writeFileSync(database, healthy)
    }
  })

  test('does not stand in the way of a halt, and is rebuilt once by commands that race', async () => {
    const { sandbox, database } = await usedFolder()
    overwrite(database, 0, Buffer.alloc(100, 'x'))
    await expectHaltsWork(sandbox)
    const commands = [1, 2, 3, 4].map(() => sandbox.spawn(process.execPath, [BIN, 'stats']))
    expect(await Promise.all(commands.map(({ exited }) => exited))).toEqual([0, 0, 0, 0])
    for (const { output } of commands) expect(output.stderr).toContain(NOTICE)
    expect(copiesIn(sandbox)).toHaveLength(1)
    expect(
      sandbox
        .json('events')
        .map(({ rule }) => String(rule))
        .sort(),
    ).toEqual(['database_rebuilt', 'tool_blocked'])
    expect(sandbox.json('verify')[0].status).toBe('verified')
  })

  test('that the monitor meets in a query is replaced under a follower too', async () => {
    const { sandbox, log } = await usedFolder()
    const { call } = await sandbox.serve()
    const output = sandbox.path('out.jsonl')
    const follower = sandbox.spawn(process.execPath, [BIN, 'export', '--follow', '-o', output])
    await expect.poll(() => existsSync(output) && statSync(output).size).toBeGreaterThan(0)

    ruinTable(sandbox, 'seen_tools')
    await expect(call('policy.get', {})).rejects.toThrow('being rebuilt')
    await expectWindowHaltsWork(sandbox, call)
    expect(await follower.exited).toBe(1)
    expect(follower.output.stderr).toMatch(/rebuilt from the logs[^]*Run it again/)
    sandbox.append(log, finding('after'))
    await expect.poll(() => storedDetails(call)).toEqual(['after', 'own', 'watched'])
    expect(await call('status', {})).toMatchObject({ problem: null, openAlerts: 2 })
    expect(copiesIn(sandbox)).toHaveLength(1)
    expect(sandbox.json('verify')[0].status).toBe('verified')
  })

  test('that a command meets in a query is replaced under the monitor too', async () => {
    const { sandbox } = await usedFolder()
    const { call } = await sandbox.serve()
    ruinTable(sandbox, 'chain')
    expect(sandbox.run(['verify']).stderr).toContain(NOTICE)
    await expect.poll(() => storedDetails(call)).toEqual(['own', 'watched'])
    expect((await call('status', {})).rebuilt).not.toBeNull()
    expect(copiesIn(sandbox)).toHaveLength(1)
    expect(sandbox.json('verify')[0].status).toBe('verified')
  })

  test('from a newer Perch is refused untouched', () => {
    const sandbox = newSandbox()
    openDatabase(sandbox.env.PERCH_HOME, [...MIGRATIONS, 'CREATE TABLE future (x)']).close()
    truncateSync(inData(sandbox, 'perch.db'), 10_000)
    const before = readFileSync(inData(sandbox, 'perch.db'))
    expect(() => openDatabase(sandbox.env.PERCH_HOME)).toThrow('newer Perch')
    expect(readFileSync(inData(sandbox, 'perch.db')).equals(before)).toBe(true)
  })

  test('is not replaced for ever on a disk that damages each one', async () => {
    const sandbox = newSandbox()
    const open = () => {
      sandbox.write(inData(sandbox, 'perch.db'), 'x'.repeat(5000))
      openDatabase(sandbox.env.PERCH_HOME).close()
    }
    for (let n = 0; n < 5; n++) await sleep(2).then(open)
    expect(open).toThrow('Check the disk')
  })

  test('is erased with everything else, and so are lines on their way to an export', async () => {
    const { sandbox, monitor, database } = await usedFolder()
    const folder = sandbox.env.PERCH_HOME
    sandbox.run(['import', sandbox.write('old.jsonl', finding('telltale'))])
    overwrite(database, 0, Buffer.alloc(100, 'x'))
    const file = positionFile(folder, 'out')
    const pending = { text: 'telltale\n', offset: 0, fileId: null }
    file.write({ ...file.read(), afterId: 7, pending })
    await monitor.start()
    expect(filesHolding(folder, 'telltale').sort()).toEqual(['perch.db', 'position.json'])

    await monitor.call('archive.erase', { isConfirmed: true })
    expect(filesHolding(folder, 'telltale')).toEqual([])
    expect(file.read()).toMatchObject({ afterId: 7, pending: null })
    expect((await monitor.call('status', {})).rebuilt).toBeNull()
  })
})

describe('a damaged value in the database', () => {
  test.each([
    `'{"streamId": 1, "cur'`,
    `'{"streamId": "one"}'`,
    `json_set(position, '$.streamId', 999)`,
    `json_set(position, '$.cursor.offset', -5)`,
  ])('such as the position %s loses no line and doubles none', async (position) => {
    const { sandbox, log, monitor } = await usedFolder()
    withDatabase(sandbox, (db) => db.exec(`UPDATE files SET position = ${position}`))
    sandbox.append(log, finding('after'))
    await monitor.start()
    expect(await storedDetails(monitor.call)).toEqual(['after', 'own', 'watched'])
    expect((await monitor.call('agents.get', { id: AGENT })).calls).toBe(1)
  })

  test.each([`words = '["'`, `columns = x'00'`])(
    'such as a block’s %s is read from rows',
    (change) => {
      const { store, workspace, add } = newArchive()
      add(4100)
      store.sql.run(`UPDATE event_blocks SET ${change}`)
      expect(new Selection(workspace.index.refresh(), {}).extent().count).toBe(4100)
    },
  )
})

describe('damaged state files', () => {
  const REPORTED = [
    'settings',
    'policy',
    'tripwires',
    'leaks',
    'spikes',
    'alerts',
    'review',
    'installs',
  ]
  const OTHERS = ['retention.json', 'host.json', 'window.json', 'monitor.lock', 'database.lock']

  test('are each named, left as they are, and stop being reported once deleted', async () => {
    const { sandbox, monitor } = await usedFolder()
    await monitor.start()
    const problem = async () => (await monitor.call('status', {})).problem
    for (const name of REPORTED) {
      const path = sandbox.write(inData(sandbox, `${name}.json`), '{"version": 1, "a')
      await expect.poll(problem).toContain(path)
      expect(readFileSync(path, 'utf8')).toBe('{"version": 1, "a')
      rmSync(path)
    }
    await expect.poll(problem).toBeNull()
    const path = sandbox.write(inData(sandbox, 'retention.json'), '[]')
    expect((await monitor.call('archive.usage', {})).problem).toContain(path)
  })

  test('keep neither the monitor from starting nor an agent from being halted', async () => {
    const { sandbox, log } = await usedFolder()
    const settings = readFileSync(inData(sandbox, 'settings.json'))
    const session = `sessions/${AGENT}.json`
    const damage = (name) => sandbox.write(inData(sandbox, name), Buffer.alloc(5000, 0xab))
    const names = [...REPORTED.map((name) => `${name}.json`), ...OTHERS, session]
    names.forEach(damage)
    sandbox.append(log, finding('during'))
    const { call } = await sandbox.serve()
    expect((await call('agents.get', { id: AGENT })).whyNotHalt).toBeNull()
    await call('halts.halt', { agent: AGENT })
    await call('halts.resume', { agent: AGENT })
    for (const way of ['alp', '--all']) expect(sandbox.run(['halt', way]).status).toBe(0)

    // With these the guard refuses every call, halt or no halt.
    for (const name of REPORTED) rmSync(inData(sandbox, `${name}.json`))
    const halts = ['all.json', `agent-${AGENT}.json`].map((name) => damage(`halts/${name}`))
    expect((await call('halts.list', {})).agents).toMatchObject([{ agent: AGENT }])
    expect(isRefused(sandbox, 'another')).toBe(true)
    rmSync(halts[0])
    expect(isRefused(sandbox)).toBe(true)
    await call('halts.resume', { agent: AGENT })
    expect(isRefused(sandbox)).toBe(false)
    sandbox.write(inData(sandbox, 'settings.json'), settings)
    await expect.poll(() => storedDetails(call)).toContain('during')
  })
})
