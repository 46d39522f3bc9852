import type { Activity } from '#shared/events/formats/journal'
import type { Statements } from './statements'

/** How far back a result without an id looks for its call. */
const RECENT_ROWS = 200

/** SQL that is true for a call that the guard did not let through. */
export const WAS_REFUSED = `verdict IN ('blocked', 'halted', 'denied', 'unanswered')`

function callOf(sql: Statements, result: Activity): number | undefined {
  const { agent, callId, toolName = null, subagent = null, summary = null } = result
  if (callId)
    return sql.value<number>(
      `SELECT id FROM activity WHERE agent = ? AND call_id = ? AND moment = 'call' ORDER BY id DESC`,
      agent,
      callId,
    )
  // The latest, since a call that the user refused in the agent's own prompt stays open for ever.
  return sql.value<number>(
    `WITH recent AS (SELECT * FROM activity WHERE agent = @agent ORDER BY time DESC, id DESC LIMIT ${RECENT_ROWS})
     SELECT id FROM recent
     WHERE moment = 'call' AND ending IS NULL AND call_id IS NULL AND NOT ${WAS_REFUSED}
       AND tool_name IS @toolName AND subagent IS @subagent
       AND id > (SELECT coalesce(max(id), 0) FROM recent WHERE moment IN ('start', 'prompt'))
     ORDER BY summary IS @summary DESC, id DESC`,
    { agent, toolName, subagent, summary },
  )
}

/** Notes on a result's call how it ended and how long it took. */
export function endCall(sql: Statements, result: Activity): void {
  const id = callOf(sql, result)
  if (id === undefined) return
  const { time, moment, verdict, hasFailed, durationMs = null } = result
  const outcome = moment === 'failure' || hasFailed ? 'failed' : 'ok'
  sql.run(
    `UPDATE activity SET ending = @ending, ended_at = @time,
       duration_ms = coalesce(@durationMs, max(0, @time - time)) WHERE id = @id`,
    { id, time, durationMs, ending: verdict === 'withheld' ? verdict : outcome },
  )
}
