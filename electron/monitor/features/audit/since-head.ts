import type { Store } from '#electron/monitor/db/store'
import { auditTrail } from './audit-trail'

const MAX_LISTED = 20

/** What came after a kept head, which that head does not vouch for. */
export interface SinceHead {
  events: number
  actions: number
  /** How many actions of each type. */
  types: Record<string, number>
  /** The latest of them in words. */
  latest: string[]
}

export function sinceLink(store: Store, linkId: number): SinceHead {
  const rowsAfter = (covers: string) =>
    store.sql.value<number>(
      'SELECT coalesce(sum(last_id - first_id + 1), 0) FROM chain WHERE id > ? AND covers = ?',
      linkId,
      covers,
    )!
  const actions = rowsAfter('actions')
  const types = store.sql.arrays<[string, number]>(
    `SELECT type, count(*) FROM actions
     WHERE id >= (SELECT min(first_id) FROM chain WHERE id > ? AND covers = 'actions') GROUP BY 1 ORDER BY 2 DESC`,
    linkId,
  )
  const { entries } = auditTrail(store, undefined, 0, Math.max(0, Math.min(actions, MAX_LISTED)))
  return {
    events: rowsAfter('events'),
    actions,
    types: Object.fromEntries(types),
    latest: entries.map(({ time, text }) => `${time} ${text}`),
  }
}
