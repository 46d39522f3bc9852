import { z } from 'zod'
import type { Acknowledgement, ActionOrigin } from '#shared/api/events'
import type { Action, Actions } from './actions'
import type { Statements } from './statements'

const subject = z.object({ events: z.array(z.tuple([z.int(), z.int()])) })
/** First and last id of events that follow each other. */
type Run = [first: number, last: number]

export interface ActionResult {
  actionId: number | null
  count: number
}

function toRuns(ids: number[]): Run[] {
  const runs: Run[] = []
  for (const id of Float64Array.from(ids).sort()) {
    const last = runs.at(-1)
    if (last?.[1] === id - 1) last[1] = id
    else runs.push([id, id])
  }
  return runs
}

export function eventRunsOf(action: Action): Run[] {
  return subject.parse(JSON.parse(action.subject)).events
}

export class Acknowledgements {
  constructor(
    private readonly sql: Statements,
    private readonly actions: Actions,
  ) {}

  /** `ids` are distinct events that are not acknowledged yet. */
  add(ids: number[], origin: ActionOrigin, note: string | null): ActionResult {
    if (ids.length === 0) return { actionId: null, count: 0 }
    const actionId = this.actions.record('acknowledge', origin, { events: toRuns(ids) }, note)
    this.sql.run(
      'INSERT INTO acknowledgements SELECT value, ? FROM json_each(?)',
      actionId,
      JSON.stringify(ids),
    )
    return { actionId, count: ids.length }
  }

  remove(ids: number[], origin: ActionOrigin): ActionResult {
    if (ids.length === 0) return { actionId: null, count: 0 }
    const actionId = this.actions.record('reopen', origin, { events: toRuns(ids) })
    this.sql.run(
      'DELETE FROM acknowledgements WHERE event_id IN (SELECT value FROM json_each(?))',
      JSON.stringify(ids),
    )
    return { actionId, count: ids.length }
  }

  madeBy(actionId: number): number[] {
    return this.sql.values<number>(
      'SELECT event_id FROM acknowledgements WHERE action_id = ?',
      actionId,
    )
  }

  allIds(): number[] {
    // One JSON text crosses into JavaScript several times faster than a million rows.
    const ids = this.sql.value<string>('SELECT json_group_array(event_id) FROM acknowledgements')!
    return z.array(z.number()).parse(JSON.parse(ids))
  }

  of(eventId: number): Acknowledgement | null {
    const sql = `SELECT time, origin, note FROM acknowledgements JOIN actions ON id = action_id
                 WHERE event_id = ?`
    return this.sql.row<Acknowledgement>(sql, eventId) ?? null
  }
}
