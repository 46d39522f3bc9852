import { isSilenced, type Silence } from '#shared/detection/leaks/settings'
import { hourKey, storedLeaks, valueKey } from '#electron/monitor/db/leak-ledger'
import type { Store } from '#electron/monitor/db/store'

const RECOUNT = 'SET silenced = max(0, min(count, silenced + ?))'

/** Brings the sums in line with a change of silences, and gives the events that it affects. */
export function recountSilenced({ sql }: Store, before: Silence[], after: Silence[]) {
  const covered: number[] = []
  const uncovered: number[] = []
  for (const leak of storedLeaks(sql)) {
    const change = +isSilenced(after, leak) - +isSilenced(before, leak)
    if (change === 0) continue
    if (change > 0) covered.push(leak.id)
    else uncovered.push(leak.id)
    sql.run(
      `UPDATE leak_hours ${RECOUNT} WHERE (hour, rule, confidence, project, withheld) = (?, ?, ?, ?, ?)`,
      change,
      ...hourKey(leak),
    )
    if (leak.harmless === null && leak.exposure !== 'withheld')
      sql.run(
        `UPDATE leak_values ${RECOUNT} WHERE (hour, value_key, confidence) = (?, ?, ?)`,
        change,
        ...valueKey(leak),
      )
  }
  return { covered, uncovered }
}

export function clearSilencedCounts({ sql }: Store): void {
  sql.run('UPDATE leak_hours SET silenced = 0')
  sql.run('UPDATE leak_values SET silenced = 0')
}
