import type { Input, Output } from '#shared/api/contract'
import type { Store } from '#electron/monitor/db/store'
import { activityRows, callOf } from './activity-rows'
import { rangesWith } from './call-blocks'
import { holdsWords } from './call-text'

const OF_AGENTS = 'agent IN (SELECT value FROM json_each(@agents))'
const OF_PROJECTS = `+agent IN (SELECT id FROM agents WHERE coalesce(project, '') IN (SELECT value FROM json_each(@projects)))`

/** Calls of any session, the last stored first. */
export function searchCalls(
  store: Store,
  { filter, before = Number.MAX_SAFE_INTEGER, limit }: Input<'sessions.search'>,
): Output<'sessions.search'> {
  const { text, from = -Infinity, to = Infinity, agents = [], projects = [] } = filter
  const { condition, values } = holdsWords(store, text)
  const query = `SELECT id FROM activity WHERE id >= @first AND id < @before AND moment = 'call' AND time >= @from AND time < @to
    AND ${agents.length > 0 ? OF_AGENTS : 'true'} AND ${projects.length > 0 ? OF_PROJECTS : 'true'} AND ${condition}
    ORDER BY id DESC LIMIT @limit + 1`
  const lists = { agents: JSON.stringify(agents), projects: JSON.stringify(projects) }
  // An agent's calls are few, and have an index of their own.
  const ranges =
    text && agents.length === 0 ? rangesWith(store, text, before) : [{ first: 0, before }]
  const ids: number[] = []
  for (const range of ranges) {
    ids.push(...store.sql.values<number>(query, { ...range, from, to, limit, ...lists, ...values }))
    if (ids.length > limit) break
  }
  const rows = activityRows(store, ids.slice(0, limit))
  return {
    calls: rows.map((row) => ({ ...callOf(row), agent: row.agent })),
    next: ids.length > limit ? ids[limit - 1]! : null,
    agentNames: store.agents.names(rows.map(({ agent }) => agent)),
  }
}
