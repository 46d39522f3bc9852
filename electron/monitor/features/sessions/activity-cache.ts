import type { HookPhase } from '#shared/agents/kinds'
import type { Store } from '#electron/monitor/db/store'

/** As much of a step as it takes to put it in its place. */
export interface Entry {
  /** The first letter of the step's key. */
  source: 'a' | 'e' | 'u'
  id: number
  time: number
  subagent: string | null
  moment?: HookPhase
}

export const keyOf = ({ source, id }: Entry) => `${source}${id}`

interface Loaded {
  entries: Entry[]
  lastId: number
  /** Changes when rows up to `lastId` are pruned, erased or given another time. */
  stamp: string
}

const SESSIONS_KEPT = 4
const caches = new WeakMap<Store, Map<string, Loaded>>()

function stampOf({ sql }: Store, agent: string, lastId: number): string {
  return sql.value<string>(
    `SELECT count(*) || ' ' || total(time) FROM activity WHERE agent = ? AND id <= ?`,
    agent,
    lastId,
  )!
}

/** A result is shown as the ending of its call, unless it ran into a halt. */
function entriesAfter({ sql }: Store, agent: string, afterId: number): Entry[] {
  return sql
    .arrays<[number, number, HookPhase, string | null]>(
      `SELECT id, time, moment, subagent FROM activity INDEXED BY activity_by_agent WHERE agent = ? AND id > ?
         AND (moment NOT IN ('result', 'failure', 'batch') OR verdict = 'halted')`,
      agent,
      afterId,
    )
    .map(([id, time, moment, subagent]) => ({ source: 'a', id, time, subagent, moment }))
}

/** A session's activity. A page that follows it asks after every call, so only new rows are read. */
export function activityOf(store: Store, agent: string): readonly Entry[] {
  const cache = caches.get(store) ?? new Map<string, Loaded>()
  caches.set(store, cache)
  const cached = cache.get(agent)
  const known = cached && cached.stamp === stampOf(store, agent, cached.lastId) ? cached : undefined
  const lastId = store.sql.value<number>('SELECT coalesce(max(id), 0) FROM activity')!
  if (known?.lastId === lastId) return known.entries

  const entries = (known?.entries ?? []).concat(entriesAfter(store, agent, known?.lastId ?? 0))
  cache.delete(agent)
  cache.set(agent, { entries, lastId, stamp: stampOf(store, agent, lastId) })
  for (const old of [...cache.keys()].slice(0, -SESSIONS_KEPT)) cache.delete(old)
  return entries
}
