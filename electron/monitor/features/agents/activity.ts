import type { TimelineEntry } from '#shared/features/agents/api'
import type { Store } from '#electron/monitor/db/store'

type ActivityEntry = Extract<TimelineEntry, { type: 'activity' }>

export function latestActivity({ sql }: Store, agent: string, limit: number): ActivityEntry[] {
  return sql.rows<ActivityEntry>(
    `SELECT 'activity' AS type, time, moment, verdict, tool_name AS toolName, subagent, subagent_type AS subagentType
     FROM activity WHERE agent = ? ORDER BY time DESC, id DESC LIMIT ?`,
    agent,
    limit,
  )
}

export function callsByMinute(
  { sql }: Store,
  agent: string,
  from: number,
  minutes: number,
): number[] {
  const counts = Array.from({ length: minutes }, () => 0)
  const rows = sql.rows<{ minute: number; calls: number }>(
    `SELECT CAST((time - ?) / 60000 AS INTEGER) AS minute, count(*) AS calls FROM activity
     WHERE agent = ? AND time >= ? AND moment = 'call' GROUP BY 1`,
    from,
    agent,
    from,
  )
  for (const { minute, calls } of rows) counts[Math.min(minute, minutes - 1)]! += calls
  return counts
}

/** Halts and the like that were aimed at this agent, or at all while it ran. */
export function actionsOn({ sql }: Store, agent: string, limit: number): TimelineEntry[] {
  return sql.rows<TimelineEntry>(
    `SELECT 'action' AS type, time, actions.type AS action, origin, note FROM actions, agents
     WHERE agents.id = ? AND actions.type IN ('halt', 'resume', 'terminate', 'approve', 'deny')
       AND (subject ->> 'agent' = agents.id OR (subject ->> 'agent' IS NULL AND subject ->> 'request' IS NULL AND guarded_as IS NOT NULL
            AND time >= first_seen AND (time <= last_seen OR moment IS NOT 'end')))
     ORDER BY actions.id DESC LIMIT ?`,
    agent,
    limit,
  )
}
