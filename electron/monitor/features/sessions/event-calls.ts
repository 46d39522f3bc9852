import { findingsLog, leaksLog } from '#electron/state/logs'
import type { Store } from '#electron/monitor/db/store'
import { rotationOf } from '#electron/monitor/ingest/rotation'

/** The guard writes a hook's findings, and then its activity within this time. */
const SAME_HOOK_MS = 1000
/** How many calls may have begun while one was running. */
const PARALLEL_CALLS = 16

interface Clues {
  id: number
  time: number
  callId: string | null
  path: string
}

/** An agent can use an id again, so the call nearest in time comes first. */
function callWithId({ sql }: Store, agent: string, { callId, time }: Clues): number | undefined {
  return sql.value<number>(
    `SELECT id FROM activity INDEXED BY activity_by_call WHERE agent = @agent AND call_id = @callId AND moment = 'call'
     ORDER BY min(abs(time - @time), abs(coalesce(ended_at, time) - @time))`,
    { agent, callId, time },
  )
}

/** For agents that give no ids: the call or result that the guard recorded next. */
function callRecordedNext({ sql }: Store, agent: string, { time }: Clues): number | undefined {
  const next = sql.row<{ id: number; isCall: number }>(
    `SELECT id, moment = 'call' AND call_id IS NULL AS isCall, iif(time >= @time, time, ended_at) AS recorded
     FROM (SELECT * FROM activity WHERE agent = @agent AND time <= @until AND moment IN ('call', 'prompt', 'start', 'stop')
           ORDER BY time DESC LIMIT ${PARALLEL_CALLS})
     WHERE recorded BETWEEN @time AND @until ORDER BY recorded, id`,
    { agent, time, until: time + SAME_HOOK_MS },
  )
  return next?.isCall ? next.id : undefined
}

/** By event id, the activity row of the call that each of an agent's events is about. */
export function callsOfEvents(store: Store, agent: string, ids: number[]): Map<number, number> {
  const guardLogs = [findingsLog(store.folder), leaksLog(store.folder)]
  const isFromGuard = ({ path }: Clues) => guardLogs.includes(rotationOf(path)?.live ?? path)
  const calls = new Map<number, number>()
  for (const event of store.sql.rows<Clues>(
    `SELECT events.id, time, call_id AS callId, files.path FROM json_each(?) AS wanted
     CROSS JOIN events ON events.id = wanted.value JOIN files ON files.id = file_id
     WHERE kind IN ('finding', 'leak')`,
    JSON.stringify(ids),
  )) {
    if (!event.callId && !isFromGuard(event)) continue
    const call = (event.callId ? callWithId : callRecordedNext)(store, agent, event)
    if (call !== undefined) calls.set(event.id, call)
  }
  return calls
}
