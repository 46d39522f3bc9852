import { isSilenced, type Silence } from '#shared/detection/leaks/settings'
import { hourKey, type Leak } from '#electron/monitor/db/leak-ledger'
import type { Store } from '#electron/monitor/db/store'

const RECOUNT_PAGE = 5000

/** Brings the sums in line with a change of silences, and gives the events that it newly covers. */
export function recountSilenced({ sql }: Store, before: Silence[], after: Silence[]): number[] {
  const covered: number[] = []
  const page = `SELECT id, time, rule, confidence, project, exposure, value, fingerprint, place
                FROM events WHERE id > ? AND kind = 'leak' ORDER BY id LIMIT ${RECOUNT_PAGE}`
  const leaksAfter = (id: number) => sql.rows<Leak & { id: number }>(page, id)
  for (let leaks = leaksAfter(0); leaks.length > 0; leaks = leaksAfter(leaks.at(-1)!.id)) {
    for (const leak of leaks) {
      const change = +isSilenced(after, leak) - +isSilenced(before, leak)
      if (change === 0) continue
      if (change > 0) covered.push(leak.id)
      sql.run(
        `UPDATE leak_hours SET silenced = max(0, min(count, silenced + ?))
         WHERE (hour, rule, confidence, project, withheld) = (?, ?, ?, ?, ?)`,
        change,
        ...hourKey(leak),
      )
    }
  }
  return covered
}

export function clearSilencedCounts({ sql }: Store): void {
  sql.run('UPDATE leak_hours SET silenced = 0')
}
