import { spawnSync } from 'node:child_process'
import { openDatabase } from '#electron/monitor/db/database'
import { writeHistory } from './history'
import { repeated, report, timed } from './report'

export async function queries(sandbox) {
  const log = writeHistory(sandbox, 1_000_000)
  const importMs = await timed(() => sandbox.run(['import', log]))
  const first = await sandbox.serve()
  // The first search waits for the word lists, which follow an import.
  const indexMs = await timed(() =>
    first.call('history.page', { filter: { search: 'x' }, limit: 1 }),
  )
  await first.call('events.acknowledge', {
    selection: { filter: { severities: ['info', 'medium'] } },
  })
  await first.stop()
  const { call } = await startToUsable(sandbox)
  const { events } = await call('status', {})
  console.log(
    `  ${events} events, imported in ${(importMs / 1000).toFixed(1)} s, searchable ${(indexMs / 1000).toFixed(1)} s later; slowest of 10 calls each`,
  )

  const db = openDatabase(sandbox.env.PERCH_HOME)
  const sql = 'SELECT time / 43200000, severity, count(*) FROM events GROUP BY 1, 2'
  const baseline = Math.min(...(await repeated(3, () => timed(() => db.prepare(sql).all()))))
  db.close()

  const [{ latest, key }] = (await call('events.feed', { filter: {}, limit: 1 })).groups
  const filters = {
    'all time': {},
    '24 hours': { from: Date.now() - 86_400_000 },
    'one agent and rule': { agents: [latest.agent], rules: ['ssrf_blocked'] },
    'not acknowledged': { acknowledged: false },
  }
  const calls = [
    ['status', 'status', {}],
    ['repeats of a row', 'events.list', { filter: { group: key }, limit: 50 }],
    ...Object.entries(filters).flatMap(([name, filter]) => [
      [`charts, ${name}`, 'events.overview', { filter, utcOffsetMinutes: 0 }],
      [`feed, ${name}`, 'events.feed', { filter, limit: 100 }],
      [`count, ${name}`, 'events.count', { filter }],
      [`history page, ${name}`, 'history.page', { filter, limit: 200 }],
      [`history counts, ${name}`, 'history.facets', { filter }],
    ]),
  ] as [string, string, object][]
  for (const [name, method, input] of calls) {
    report(
      name,
      Math.max(...(await repeated(10, () => timed(() => call(method, input))))),
      'one SQL histogram',
      baseline,
    )
  }

  // No word is searched twice, so none is answered from memory.
  const searches = {
    'common words': ['canary', 'token', 'removed', 'blocked', 'e'],
    'one event': ['123456', '999998', '500002', '777776', '314158'],
    'no event': ['zebra', '%', '"a"', '0x0', '1234567'],
    'words never together': [
      'escape suppressed',
      'ansi output',
      'found character',
      'tool 24',
      'url go',
    ],
  }
  for (const [name, texts] of Object.entries(searches)) {
    const times = await repeated(texts.length, (n) =>
      timed(() => call('history.page', { filter: { search: texts[n] }, limit: 200 })),
    )
    report(`search, ${name}`, Math.max(...times), 'one SQL histogram', baseline)
  }
}

/** From starting `perch serve` until the calls that draw the Live screen are answered. */
export async function startToUsable(sandbox) {
  const bareMs = await timed(() => spawnSync(process.execPath, ['-e', ''], { env: sandbox.env }))
  let server
  const ms = await timed(async () => {
    server = await sandbox.serve()
    await server.call('status', {})
    await server.call('events.overview', {
      filter: { from: Date.now() - 86_400_000 },
      utcOffsetMinutes: 0,
    })
    await server.call('events.feed', { filter: { from: Date.now() - 86_400_000 }, limit: 100 })
  })
  report('start until the first screen has its data', ms, 'bare Node', bareMs)
  return server
}
