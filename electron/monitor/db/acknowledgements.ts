import type { Acknowledgement, ActionOrigin } from '#shared/api/events'
import { MAX_NAMED } from '#shared/features/audit/api'
import type { Actions } from './actions'
import { toRuns } from './runs'
import type { Statements } from './statements'

export { eventRunsOf } from './runs'

export interface ActionResult {
  actionId: number | null
  count: number
}

export class Acknowledgements {
  constructor(
    private readonly sql: Statements,
    private readonly actions: Actions,
  ) {}

  /** `ids` are distinct events that are not acknowledged yet. */
  add(ids: number[], origin: ActionOrigin, note: string | null): ActionResult {
    if (ids.length === 0) return { actionId: null, count: 0 }
    const actionId = this.actions.record('acknowledge', origin, this.subjectOf(ids), note)
    this.sql.run(
      'INSERT INTO acknowledgements SELECT value, ? FROM json_each(?)',
      actionId,
      JSON.stringify(ids),
    )
    return { actionId, count: ids.length }
  }

  remove(ids: number[], origin: ActionOrigin): ActionResult {
    if (ids.length === 0) return { actionId: null, count: 0 }
    const actionId = this.actions.record('reopen', origin, this.subjectOf(ids))
    this.sql.run(
      'DELETE FROM acknowledgements WHERE event_id IN (SELECT value FROM json_each(?))',
      JSON.stringify(ids),
    )
    return { actionId, count: ids.length }
  }

  /** Names what it is about, since the events may be pruned. */
  private subjectOf(ids: number[]) {
    const about = this.sql.rows<{ rule: string; agent: string | null }>(
      'SELECT DISTINCT rule, agent FROM json_each(?) AS named JOIN events ON events.id = named.value LIMIT ?',
      JSON.stringify(ids),
      MAX_NAMED + 1,
    )
    return { events: toRuns(ids), about }
  }

  madeBy(actionId: number): number[] {
    return this.sql.values<number>(
      'SELECT event_id FROM acknowledgements WHERE action_id = ?',
      actionId,
    )
  }

  /** The acknowledged events among `count` ids from `first` on, each as its distance from `first`. */
  placesFrom(first: number, count: number): number[] {
    // One text crosses into JavaScript several times faster than thousands of rows.
    const sql = `SELECT json_group_array(event_id - @first) FROM acknowledgements
                 WHERE event_id >= @first AND event_id < @first + @count`
    const places: unknown = JSON.parse(
      this.sql.value<string>(sql, { first: BigInt(first), count })!,
    )
    return Array.isArray(places) ? places.map(Number) : []
  }

  of(eventId: number): Acknowledgement | null {
    const sql = `SELECT time, origin, note FROM acknowledgements JOIN actions ON id = action_id
                 WHERE event_id = ?`
    return this.sql.row<Acknowledgement>(sql, eventId) ?? null
  }
}
