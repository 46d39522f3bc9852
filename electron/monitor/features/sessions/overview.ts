import { MAX_TARGETS, type SessionOverview, type Target } from '#shared/features/sessions/api'
import type { Store } from '#electron/monitor/db/store'
import type { Workspace } from '#electron/monitor/workspace'
import { WAS_STOPPED } from './activity-rows'
import { eventsOf } from './outline'
import { requireAgent } from './steps'

type Counts = Pick<SessionOverview, 'turns' | 'calls' | 'failed' | 'stopped' | 'unsummarized'>

function targetsOf({ sql }: Store, agent: string, column: 'reads' | 'writes' | 'hosts') {
  const all = sql.rows<Target>(
    `SELECT named.value AS name, count(*) AS calls, sum(${WAS_STOPPED}) AS stopped, 'a' || max(activity.id) AS key
     FROM activity, json_each(${column}) AS named
     WHERE agent = ? AND moment = 'call' AND ${column} IS NOT NULL
     GROUP BY name ORDER BY max(activity.id) DESC, name`,
    agent,
  )
  return { items: all.slice(0, MAX_TARGETS), total: all.length }
}

export function sessionOverview(workspace: Workspace, agent: string): SessionOverview {
  const { store } = workspace
  return store.sql.snapshot(() => {
    requireAgent(store, agent)
    const counts = store.sql.row<Counts>(
      `SELECT count(*) FILTER (WHERE moment = 'prompt' AND subagent IS NULL) AS turns,
         count(*) FILTER (WHERE moment = 'call') AS calls,
         count(*) FILTER (WHERE ending = 'failed') AS failed,
         count(*) FILTER (WHERE moment = 'call' AND ${WAS_STOPPED}) AS stopped,
         count(*) FILTER (WHERE moment = 'call' AND summary IS NULL) AS unsummarized
       FROM activity WHERE agent = ?`,
      agent,
    )!
    const subagents = store.sql.rows<SessionOverview['subagents'][number]>(
      `SELECT subagent AS id, max(subagent_type) AS type, sum(moment = 'call') AS calls, 'a' || min(activity.id) AS key
       FROM activity WHERE agent = ? AND subagent IS NOT NULL GROUP BY subagent ORDER BY min(activity.id)`,
      agent,
    )
    return {
      ...counts,
      events: eventsOf(workspace, agent).length,
      subagents,
      reads: targetsOf(store, agent, 'reads'),
      writes: targetsOf(store, agent, 'writes'),
      hosts: targetsOf(store, agent, 'hosts'),
    }
  })
}
