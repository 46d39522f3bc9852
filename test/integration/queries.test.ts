import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openDatabase } from '#electron/monitor/db/database'
import { EVENTS_BY_IDS } from '#electron/monitor/db/events'
import { MIGRATIONS } from '#electron/monitor/db/migrations/index'
import { SEVERITIES } from '#shared/util/severity'
import { Random } from '#shared/util/random'
import { finding } from '../support/logs'
import { newSandbox, TestMonitor } from '../support/monitor'
import { Sandbox } from '../support/sandbox'

const HOUR = 3_600_000

describe('the column index agrees with the stored rows', () => {
  const sandbox = new Sandbox()
  const start = Date.now() - 51 * HOUR
  const [rules, agents] = [
    ['one', 'two', 'three'],
    ['', 'left', 'right'],
  ]
  let monitor: TestMonitor
  let rows

  beforeAll(async () => {
    const random = new Random(1)
    const line = () =>
      finding(`detail ${random.between(0, 3)}`, {
        name: random.pick(rules),
        trace_id: random.pick(agents),
        severity: random.pick(SEVERITIES),
        action: random.pick(['block', 'warn']),
        timestamp: new Date(start + random.between(0, 3000) * 60_000).toISOString(),
      })
    const log = sandbox.write('findings.jsonl', Array.from({ length: 9000 }, line).join(''))
    monitor = await TestMonitor.watching(sandbox, log)
    await monitor.call('events.acknowledge', { selection: { filter: { rules: ['one'] } } })
    await monitor.stop()
    sandbox.append(log, Array.from({ length: 4000 }, line).join(''))
    await monitor.start()
    await monitor.call('events.acknowledge', { selection: { filter: { agents: ['left'] } } })
    const db = openDatabase(sandbox.env.PERCH_HOME)
    rows = db
      .prepare(
        `SELECT *, id IN (SELECT event_id FROM acknowledgements) AS acked FROM events ORDER BY time DESC, id DESC`,
      )
      .all()
    db.close()
  })
  afterAll(() => sandbox.dispose())

  const filters = fc.record(
    {
      from: fc.integer({ min: start, max: start + 20 * HOUR }),
      to: fc.integer({ min: start + 21 * HOUR, max: start + 60 * HOUR }),
      rules: fc.subarray(rules),
      agents: fc.subarray(agents),
      severities: fc.subarray([...SEVERITIES]),
      acknowledged: fc.boolean(),
      alertsOnly: fc.boolean(),
      importantOnly: fc.boolean(),
      upToId: fc.integer({ min: 1, max: 14_000 }),
    },
    { requiredKeys: [] },
  )
  const allows = (list, value) => !list?.length || list.includes(value)
  const matching = (filter) =>
    rows.filter(
      (row) =>
        !(
          row.time < filter.from ||
          row.time >= filter.to ||
          row.id > filter.upToId ||
          (filter.importantOnly && !row.alert && (row.harmless || /low|info/.test(row.severity))) ||
          (filter.alertsOnly && !row.alert)
        ) &&
        (filter.acknowledged ?? Boolean(row.acked)) === Boolean(row.acked) &&
        allows(filter.rules, row.rule) &&
        allows(filter.agents, row.agent ?? '') &&
        allows(filter.severities, row.severity),
    )
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0)

  test('in the charts', () =>
    fc.assert(
      fc.asyncProperty(filters, async (filter) => {
        const wanted = matching(filter)
        const overview = await monitor.call('events.overview', { filter, utcOffsetMinutes: 330 })
        expect(overview).toMatchObject({
          total: wanted.length,
          openAlerts: wanted.filter((row) => row.alert && !row.acked).length,
          blocked: wanted.filter((row) => row.action === 'block').length,
        })
        const bucketOf = (row) =>
          Math.min(
            overview.buckets.length - 1,
            Math.floor((row.time - overview.start) / overview.bucketMs),
          )
        const high = wanted.filter((row) => row.severity === 'high').map(bucketOf)
        expect(overview.buckets.map((bucket) => bucket.high)).toEqual(
          overview.buckets.map((_, at) => high.filter((bucket) => bucket === at).length),
        )
        expect(sum(overview.lanes.flatMap((lane) => lane.counts))).toBe(wanted.length)
        expect(sum(overview.rules.map((rule) => rule.count))).toBe(wanted.length)
      }),
      { numRuns: 40 },
    ))

  test('in the feed', () =>
    fc.assert(
      fc.asyncProperty(filters, async (filter) => {
        const groups = new Map()
        for (const row of matching(filter)) {
          const key = [
            Math.floor(row.time / HOUR),
            row.rule,
            row.severity,
            row.agent,
            row.detail,
          ].join()
          groups.set(key, [...(groups.get(key) ?? []), row])
        }
        const feed = await monitor.call('events.feed', { filter, limit: 150 })
        expect(
          feed.groups.map(({ latest, count, unacknowledged }) => [
            latest.id,
            count,
            unacknowledged,
          ]),
        ).toEqual(
          [...groups.values()]
            .slice(0, 150)
            .map((group) => [group[0].id, group.length, group.filter((row) => !row.acked).length]),
        )
        expect(feed.hasMore).toBe(groups.size > 150)
      }),
      { numRuns: 40 },
    ))

  test('on the command line, newest first across pages', () => {
    expect(sandbox.json('events').map(({ id }) => id)).toEqual(rows.map(({ id }) => id))
  })
})

describe('the database', () => {
  test('fetches events by id without a scan', () => {
    const db = openDatabase(newSandbox().env.PERCH_HOME)
    const plan = JSON.stringify(db.prepare(`EXPLAIN QUERY PLAN ${EVENTS_BY_IDS}`).all('[1]'))
    db.close()
    expect(plan).not.toMatch(/SCAN (events|files|acknowledgements)/)
  })

  test('from a newer Perch is refused untouched', () => {
    const sandbox = newSandbox()
    openDatabase(sandbox.env.PERCH_HOME, [...MIGRATIONS, 'CREATE TABLE future (x)']).close()
    const bytes = () => readFileSync(join(sandbox.env.PERCH_HOME, 'perch.db'))
    const before = bytes()
    for (const command of ['stats', 'serve']) {
      expect(sandbox.run([command])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('newer Perch'),
      })
    }
    expect(bytes().equals(before)).toBe(true)
  })

  test('keeps its version when a migration fails', () => {
    const folder = newSandbox().env.PERCH_HOME
    expect(() => openDatabase(folder, [...MIGRATIONS, 'CREATE TABLE half (x); nonsense'])).toThrow(
      'Cannot open',
    )
    const db = openDatabase(folder)
    expect(db.prepare(`SELECT name FROM sqlite_schema WHERE name = 'half'`).all()).toEqual([])
    db.close()
  })
})

test('acknowledgements survive a restart, can be undone, and are all in the audit trail', async () => {
  const sandbox = newSandbox()
  const monitor = await TestMonitor.watching(
    sandbox,
    sandbox.write('f.jsonl', finding('a').repeat(4)),
  )
  const states = async () => (await monitor.events()).map(({ acknowledged }) => acknowledged)
  await monitor.call('events.acknowledge', { selection: { ids: [2] }, note: 'known' })
  const { actionId, count } = await monitor.call('events.acknowledge', {
    selection: { filter: { upToId: 3 } },
  })
  await monitor.stop()
  await monitor.start()
  expect([count, await states()]).toEqual([2, [true, true, true, false]])

  await monitor.call('events.undoAcknowledge', { actionId: actionId! })
  expect(await states()).toEqual([false, true, false, false])
  expect((await monitor.call('events.get', { id: 2 })).acknowledgement).toMatchObject({
    note: 'known',
    origin: 'window',
  })
  const db = openDatabase(sandbox.env.PERCH_HOME)
  expect(
    db
      .prepare(`SELECT type, json_remove(subject, '$.about') FROM actions WHERE id > 1`)
      .raw()
      .all(),
  ).toEqual([
    ['acknowledge', '{"events":[[2,2]]}'],
    ['acknowledge', '{"events":[[1,1],[3,3]]}'],
    ['reopen', '{"events":[[1,1],[3,3]]}'],
  ])
  db.close()
})
