import type { Input, Output } from '#shared/api/contract'
import type { Store } from '#electron/monitor/db/store'
import { activityRows, callOf } from './activity-rows'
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
  const ids = store.sql.values<number>(
    `SELECT id FROM activity WHERE id < @before AND moment = 'call' AND time >= @from AND time < @to
       AND ${agents.length > 0 ? OF_AGENTS : 'true'} AND ${projects.length > 0 ? OF_PROJECTS : 'true'} AND ${condition}
     ORDER BY id DESC LIMIT @limit + 1`,
    {
      before,
      from,
      to,
      limit,
      agents: JSON.stringify(agents),
      projects: JSON.stringify(projects),
      ...values,
    },
  )
  const rows = activityRows(store, ids.slice(0, limit))
  return {
    calls: rows.map((row) => ({ ...callOf(row), agent: row.agent })),
    next: ids.length > limit ? ids[limit - 1]! : null,
    agentNames: store.agents.names(rows.map(({ agent }) => agent)),
  }
}
