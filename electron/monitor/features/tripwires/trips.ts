import type { PerchEvent } from '#shared/api/events'
import type { Store } from '#electron/monitor/db/store'

/** Open alerts first, so that a long list can still be cleared. */
export function tripsOf({ sql, events }: Store, id: string, limit: number): PerchEvent[] {
  return events.byIds(
    sql.values<number>(
      `SELECT id FROM events LEFT JOIN acknowledgements ON event_id = id WHERE tripwire = ?
       ORDER BY alert AND action_id IS NULL DESC, id DESC LIMIT ?`,
      id,
      limit,
    ),
  )
}

export function openChanges({ sql }: Store, tripwire: string): number[] {
  return sql.values<number>(
    `SELECT id FROM events LEFT JOIN acknowledgements ON event_id = id
     WHERE tripwire = ? AND kind = 'integrity' AND action_id IS NULL`,
    tripwire,
  )
}

export function tripCounts({ sql }: Store, id: string): { trips: number; openTrips: number } {
  return sql.row(
    `SELECT count(*) AS trips, count(*) FILTER (WHERE action_id IS NULL) AS openTrips
     FROM events LEFT JOIN acknowledgements ON event_id = id WHERE tripwire = ? AND alert`,
    id,
  )!
}
