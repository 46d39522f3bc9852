import type { Agent, TimelineEntry } from '#shared/features/agents/api'
import type { Store } from '#electron/monitor/db/store'
import { WAS_REFUSED } from '#electron/monitor/db/call-endings'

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

export function actionsOn({ actions }: Store, agent: string, limit: number): TimelineEntry[] {
  return actions
    .aimedAt(agent, limit)
    .map(({ time, type, origin, note }) => ({ type: 'action', time, action: type, origin, note }))
}

export function currentWork(
  { sql }: Store,
  agent: string,
): Pick<Agent, 'lastCall' | 'lastPromptAt'> {
  const lastPromptAt = sql.value<number | null>(
    `SELECT max(time) FROM activity INDEXED BY activity_boundaries
     WHERE agent = ? AND moment IN ('start', 'prompt', 'stop', 'end') AND moment = 'prompt' AND subagent IS NULL`,
    agent,
  )!
  const call = sql.row<{ summary: string; isRunning: number }>(
    `SELECT coalesce(summary, tool_name, '') AS summary, ending IS NULL AND NOT ${WAS_REFUSED} AS isRunning
     FROM activity WHERE agent = ? AND moment = 'call' AND time >= ? ORDER BY time DESC, id DESC`,
    agent,
    lastPromptAt ?? 0,
  )
  return { lastPromptAt, lastCall: call ? { ...call, isRunning: call.isRunning === 1 } : null }
}
