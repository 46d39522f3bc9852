import { SEVERITIES } from '#shared/util/severity'
import type { Total } from '#electron/monitor/db/events'
import type { Store } from '#electron/monitor/db/store'
import { lifetimeLeaks } from '../leaks'

/** Largest first. Names with no events are left out. */
function sumBy(totals: Total[], column: 'kind' | 'rule' | 'severity'): [string, number][] {
  const sums = new Map<string, number>()
  for (const total of totals) sums.set(total[column], (sums.get(total[column]) ?? 0) + total.count)
  return [...sums].sort(([, a], [, b]) => b - a)
}

export function lifetimeStats(store: Store) {
  const totals = store.events.totals()
  const rank = ([name]: [string, number]) => SEVERITIES.findIndex((severity) => severity === name)
  const { total: leaks, score: leakScore, grade } = lifetimeLeaks(store)
  return {
    events: totals.reduce((sum, { count }) => sum + count, 0),
    bySeverity: Object.fromEntries(sumBy(totals, 'severity').sort((a, b) => rank(a) - rank(b))),
    byRule: Object.fromEntries(sumBy(totals, 'rule')),
    byKind: Object.fromEntries(sumBy(totals, 'kind')),
    leaks,
    leakScore,
    grade,
    badLines: store.files.totals().reduce((sum, { badLines }) => sum + badLines, 0),
  }
}
