import { existsSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { bytesOnDisk } from '#electron/monitor/features/retention/disk'
import { eraseEverything } from '#electron/monitor/features/retention/erase'
import { prune } from '#electron/monitor/features/retention/prune'
import { Pruning } from '#electron/monitor/features/retention/pruning'
import {
  forecastOf,
  readRetention,
  saveRetention,
} from '#electron/monitor/features/retention/retention'
import { EventIndex } from '#electron/monitor/query/event-index'
import { Selection } from '#electron/monitor/query/selection'
import { importPaths } from '#electron/monitor/ingest/import'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import { lifetimeStats } from '#electron/monitor/features/status/stats'
import type { Workspace } from '#electron/monitor/workspace'
import { DEFAULT_RETENTION } from '#shared/features/retention/api'
import { DAY, daysAgo, filesHolding, newArchive } from '../support/archive'
import { finding } from '../support/logs'
import { TestMonitor } from '../support/monitor'
import { watchedFiles } from '#electron/monitor/features/tripwires/watched-files'

function keep(workspace: Workspace, limits = {}) {
  saveRetention(workspace, { ...DEFAULT_RETENTION, ...limits }, 'cli')
  return prune(workspace, 'cli')
}
const aged = (days: number) => ({ time: Date.now() - days * DAY })
const idsIn = (index: EventIndex, filter = {}) =>
  new Selection(index.refresh(), filter).ids().sort((a, b) => a - b)

describe('retention', () => {
  test('old events go with their space and text; totals, open alerts and the chain stay', async () => {
    const { workspace, store, add, verify } = newArchive()
    add(2, () => aged(100), true)
    add(9000, (n) => ({ ...aged(100), detail: `bygone ${n}` }))
    add(10)
    store.acknowledgements.add([2, 9005], 'cli', null)
    const other = new EventIndex(store).refresh()
    const head = store.chain.head()!
    store.sql.db.pragma('wal_checkpoint(TRUNCATE)')
    const before = bytesOnDisk(store)

    const expected = { events: 9001, openAlerts: 1 }
    expect(forecastOf(workspace, { ...DEFAULT_RETENTION, eventDays: 90 })).toMatchObject(expected)
    expect(await keep(workspace, { eventDays: 90 })).toMatchObject(expected)
    expect(bytesOnDisk(store)).toBeLessThan(before / 3)
    expect(filesHolding(store.folder, 'bygone')).toEqual([])
    expect(lifetimeStats(store).events).toBe(9012)
    expect(await verify(head)).toMatchObject({ status: 'verified', events: 11, prunedEvents: 9001 })
    expect(store.sql.values('SELECT first_id FROM chain WHERE digests IS NULL')).toEqual([3])
    for (const index of [other, new EventIndex(store)]) {
      expect(idsIn(index)).toHaveLength(11)
      expect(idsIn(index, { acknowledged: true })).toEqual([9005])
      expect(Object.keys(index.blocks)).toEqual(['0', '2'])
    }

    store.sql.run('DELETE FROM events WHERE id = 1')
    expect((await verify()).faults).toMatchObject([{ type: 'removed', first: 1, last: 1 }])
  })

  test('any mix of writing, acknowledging, pruning and erasing verifies, also while under way', async () => {
    const { workspace, store, add, verify } = newArchive()
    const follower = new EventIndex(store)
    const steps = fc.sample(
      fc.tuple(fc.integer({ min: 1, max: 3000 }), fc.integer({ min: 1, max: 9 })),
      { seed: 3, numRuns: 12 },
    )
    for (const [step, [count, days]] of steps.entries()) {
      add(count, (n) => aged((n * days) % 11), step % 3 === 0)
      const open = idsIn(workspace.index, { acknowledged: false })
      store.acknowledgements.add(
        open.filter((id) => id % days === 0),
        'cli',
        null,
      )
      const [during] = await Promise.all([verify(), keep(workspace, { eventDays: days })])
      if (step === 7) await eraseEverything(workspace, 'cli')
      expect([during.faults, (await verify()).faults]).toEqual([[], []])
      for (const index of [follower, new EventIndex(store)]) {
        expect(idsIn(index)).toEqual(store.sql.values('SELECT id FROM events'))
        expect(idsIn(index, { acknowledged: true })).toEqual(
          store.sql.values('SELECT event_id FROM acknowledgements'),
        )
      }
    }
  }, 60_000)

  test.each([1000, 0])(
    'a size limit takes the oldest, and no more than it must (%i ms apart)',
    async (gap) => {
      const { workspace, store, add, verify } = newArchive()
      for (let batch = 0; batch < 20; batch++)
        add(1000, (n) => ({ time: 1e12 + (batch * 1000 + n) * gap }))
      const { events, problem } = await keep(workspace, { megabytes: 2 })
      expect(problem).toBeNull()
      expect(bytesOnDisk(store)).toBeLessThanOrEqual(2e6)
      expect(bytesOnDisk(store)).toBeGreaterThan(1.4e6)
      expect(idsIn(workspace.index)[0]).toBe(events + 1)
      expect((await verify()).status).toBe('verified')
    },
  )

  test('a size limit that open alerts exceed says so', async () => {
    const { workspace, add } = newArchive()
    add(8000, undefined, true)
    expect(await keep(workspace, { megabytes: 1 })).toMatchObject({
      events: 0,
      problem: expect.stringContaining('1 MB cannot be met'),
    })
  })

  test('a retention that is taken back stops removing', async () => {
    const { workspace, add } = newArchive()
    add(9000, () => aged(5))
    const pruning = keep(workspace, { eventDays: 1 })
    saveRetention(workspace, DEFAULT_RETENTION, 'cli')
    await expect(pruning).rejects.toThrow('changed meanwhile')
    expect(idsIn(workspace.index)).toHaveLength(9000 - 4096)
  })

  test('by default the monitor removes month-old activity, its agents and logs, but no event', async () => {
    const { sandbox, workspace, store, add } = newArchive()
    add(1, () => ({ ...aged(900), agent: 'has-events' }))
    const call = (agent: string, days: number) =>
      `${JSON.stringify({ record: 'activity', time: daysAgo(days), tool: 'codex', agent, moment: 'call', verdict: 'allowed', touched: ['/a'] })}\n`
    const rotated = sandbox.write(join(store.folder, 'logs/journal.jsonl.1-1'), call('gone', 40))
    utimesSync(rotated, new Date(daysAgo(40)), new Date(daysAgo(40)))
    sandbox.write(join(store.folder, 'logs/journal.jsonl'), call('recent', 2))
    await readOwnLogs(store)
    expect(store.agents.count()).toBe(3)

    const task = new Pruning(workspace, () => {})
    sandbox.onDispose(() => task.stop())
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 })
    onTestFinished(() => void vi.useRealTimers())
    task.poll()
    await vi.waitFor(() => expect(existsSync(rotated)).toBe(false), 10_000)
    for (const table of ['activity', 'touches'])
      expect(store.sql.values(`SELECT agent FROM ${table}`)).toEqual(['recent'])
    expect(store.sql.values('SELECT id FROM agents ORDER BY id')).toEqual(['has-events', 'recent'])

    sandbox.write(join(store.folder, 'retention.json'), '{')
    await vi.waitFor(() => {
      task.poll()
      expect(task.problem).toContain('retention.json (not valid JSON)')
    }, 10_000)
  })

  test('the command previews, prunes under a monitor, and pruned lines are not read again', async () => {
    const { sandbox, store } = newArchive()
    const log = sandbox.write(
      'findings.jsonl',
      finding('old', { timestamp: daysAgo(20) }) + finding('new'),
    )
    const monitor = await TestMonitor.watching(sandbox, log)
    expect(sandbox.json('retention', '--events', '1w', '--dry-run')).toMatchObject([
      { forecast: { events: 1 } },
    ])
    expect(await monitor.details()).toEqual(['old', 'new'])
    expect(sandbox.run(['retention', '--events', '1w', '--activity', 'forever']).stdout).toContain(
      'Removed 1 event',
    )
    expect(readRetention(store.folder)).toEqual({
      eventDays: 7,
      activityDays: null,
      megabytes: null,
    })
    expect(await importPaths(store, [log])).toMatchObject({ events: 0, alreadyStored: 2 })
    expect(await monitor.details()).toEqual(['new'])
    expect(sandbox.run(['retention', '--size', '12kb']).status).toBe(2)
  })
})

describe('erasing', () => {
  test.each(['window', 'command'])(
    'from the %s leaves no trace, and Perch goes on working',
    async (from) => {
      const { sandbox, store, verify } = newArchive()
      const line = (n: number) => finding(`telltale ${n}`, { trace_id: 'telltale-agent' })
      const watched = sandbox.write('watched/findings.jsonl', `${line(1)}bad\n`)
      const imported = sandbox.write(
        'telltale/old.jsonl',
        Array.from({ length: 5000 }, (_, n) => line(n + 10)).join(''),
      )
      const own = sandbox.write(join(store.folder, 'logs/findings.jsonl'), line(2))
      const monitor = await TestMonitor.watching(sandbox, watched)
      await importPaths(store, [imported])
      await monitor.call('events.acknowledge', { selection: { ids: [1] }, note: 'telltale note' })
      store.sql.db.exec(`CREATE TABLE later (a TEXT); INSERT INTO later VALUES ('telltale')`)
      watchedFiles(store).save('w', {
        path: '/a',
        accepted: 'x',
        digest: 'x',
        steering: null,
        stamp: null,
      })
      const settings = readFileSync(join(store.folder, 'settings.json'))

      if (from === 'window') await monitor.call('archive.erase', { isConfirmed: true })
      else {
        expect(sandbox.run(['erase'])).toMatchObject({
          status: 1,
          stderr: expect.stringContaining('--yes'),
        })
        expect(sandbox.run(['erase', '--yes'])).toMatchObject({ status: 0, stderr: '' })
      }
      expect(filesHolding(store.folder, 'telltale')).toEqual([])
      expect(await monitor.details()).toEqual([])
      expect(lifetimeStats(store)).toMatchObject({ events: 0, badLines: 0 })
      expect(store.actions.after(0).map(({ type }) => type)).toEqual(['erase'])
      expect(watchedFiles(store).of('w')).toHaveLength(1)
      expect(readFileSync(join(store.folder, 'settings.json'))).toEqual(settings)

      sandbox.append(watched, finding('after'))
      sandbox.append(own, finding('guard after'))
      expect((await monitor.details()).sort()).toEqual(['after', 'guard after'])
      await monitor.stop()
      await monitor.start()
      expect((await monitor.events()).map(({ id }) => id)).toEqual([5003, 5004])
      expect((await importPaths(store, [imported])).events).toBe(5000)
      expect(await verify()).toMatchObject({
        status: 'verified',
        events: 5002,
        erasedAt: expect.any(Number),
      })
    },
  )
})
