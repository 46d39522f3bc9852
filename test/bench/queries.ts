import { openDatabase } from '#electron/monitor/store/database'
import { writeHistory } from './history'
import { repeated, report, timed } from './report'

export async function queries(sandbox) {
  const log = writeHistory(sandbox, 1_000_000)
  const importMs = await timed(() => sandbox.run(['import', log]))
  const { call } = await sandbox.serve()
  const { events } = await call('status', {})
  console.log(
    `  ${events} events, imported in ${(importMs / 1000).toFixed(1)} s; slowest of 10 calls each`,
  )

  const db = openDatabase(sandbox.env.PERCH_HOME)
  const sql = 'SELECT time / 43200000, severity, count(*) FROM events GROUP BY 1, 2'
  const baseline = Math.min(...(await repeated(3, () => timed(() => db.prepare(sql).all()))))
  db.close()

  await call('events.acknowledge', { selection: { filter: { severities: ['info'] } } })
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
}
