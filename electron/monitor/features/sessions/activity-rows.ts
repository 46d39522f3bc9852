import type { HookPhase, Verdict } from '#shared/agents/kinds'
import { call, type Ending, type FoundCall } from '#shared/features/sessions/api'
import { WAS_REFUSED } from '#electron/monitor/db/call-endings'
import type { Store } from '#electron/monitor/db/store'

/** A result outranks the verdict: an agent that ran a refused call did not stop. */
export const WAS_STOPPED = `(ending IS NULL AND ${WAS_REFUSED})`

/** A call without a result is pending until its turn or its session ends. */
const ENDING = `CASE WHEN moment != 'call' THEN 'unknown' WHEN ending IS NOT NULL THEN ending
  WHEN ${WAS_REFUSED} THEN 'stopped'
  WHEN EXISTS (SELECT 1 FROM activity later INDEXED BY activity_boundaries WHERE later.agent = activity.agent
    AND later.id > activity.id AND later.moment IN ('start', 'prompt', 'stop', 'end')) THEN 'unknown'
  ELSE 'pending' END`

export interface ActivityRow {
  id: number
  agent: string
  time: number
  moment: HookPhase
  verdict: Verdict
  toolName: string | null
  subagent: string | null
  subagentType: string | null
  callId: string | null
  summary: string | null
  reads: string | null
  writes: string | null
  hosts: string | null
  ending: Ending
  durationMs: number | null
}

/** In the order asked for. */
export function activityRows({ sql }: Store, ids: number[]): ActivityRow[] {
  return sql.rows<ActivityRow>(
    `SELECT activity.id, agent, time, moment, verdict, tool_name AS toolName, subagent,
       subagent_type AS subagentType, call_id AS callId, summary, reads, writes, hosts,
       ${ENDING} AS ending, duration_ms AS durationMs
     FROM json_each(?) AS wanted CROSS JOIN activity ON activity.id = wanted.value ORDER BY wanted.key`,
    JSON.stringify(ids),
  )
}

const namesIn = (cell: string | null) => (cell ? call.shape.reads.parse(JSON.parse(cell)) : [])

export function callOf(row: ActivityRow): Omit<FoundCall, 'agent'> {
  const { id, agent: _agent, moment: _moment, reads, writes, hosts, ...rest } = row
  return {
    type: 'call',
    key: `a${id}`,
    ...rest,
    reads: namesIn(reads),
    writes: namesIn(writes),
    hosts: namesIn(hosts),
  }
}
