import { hostname } from 'node:os'
import type { PerchEvent } from '#shared/api/events'
import type { ParsedEvent, TypedFields } from '#shared/events/model'
import type { EventKind } from '#shared/events/vocabulary'
import type { Severity } from '#shared/util/severity'
import { projectKey } from '#shared/events/machines'
import type { IndexRow, PackedBlock } from './block'
import type { Statements } from './statements'
import { withTypedFields } from '#shared/events/formats/typed-fields'

type EventRow = Omit<PerchEvent, 'time' | 'alert' | 'acknowledged' | keyof TypedFields> & {
  /** Null in a row that Perch 0.1.0 stored. */
  outcome: string | null
  agentKind: string | null
  time: number
  alert: number
  acknowledged: number
}

export interface Total {
  kind: EventKind
  rule: string
  severity: Severity
  confidence: string
  count: number
}

export const EVENTS_BY_IDS = `
  SELECT events.id, time, kind, rule, severity, agent, detail, files.path AS source,
         action_id IS NOT NULL AS acknowledged, alert, line, action, scanner, project, confidence,
         events.value, tripwire, exposure, place, outcome, tool, response, set_by AS setBy, set_in AS setIn, preset,
         variable, place_line AS placeLine, harmless, leak_class AS leakClass, destination, host, uid,
         iif(outcome IS NULL, (SELECT agents.kind FROM agents WHERE agents.id = agent), agent_kind) AS agentKind
  FROM json_each(?) AS wanted
  CROSS JOIN events ON events.id = wanted.value
  JOIN files ON files.id = file_id
  LEFT JOIN acknowledgements ON event_id = events.id
  ORDER BY wanted.key`

export class Events {
  constructor(private readonly sql: Statements) {}

  lastId(): number {
    return this.sql.value<number>(`SELECT value FROM counters WHERE name = 'last_event_id'`) ?? 0
  }

  /** In the order asked for, leaving out ids that do not exist. */
  byIds(ids: readonly number[]): PerchEvent[] {
    return this.sql.rows<EventRow>(EVENTS_BY_IDS, JSON.stringify(ids)).map((row) => ({
      ...withTypedFields(row, row.outcome, row.agentKind),
      time: new Date(row.time).toISOString(),
      alert: row.alert === 1,
      acknowledged: row.acknowledged === 1,
    }))
  }

  indexRows(afterId: number, upToId: number): IndexRow[] {
    const rows = this.sql.rows<IndexRow & { host: string | null }>(
      `SELECT id, time, kind, rule, severity, agent, detail, alert, action, harmless, file_id AS file, host, project
       FROM events WHERE id > ? AND id <= ?`,
      afterId,
      upToId,
    )
    for (const row of rows) row.project = projectKey(row.host, row.project)
    return rows
  }

  /**
   * Gives a test that passes each exported event once, since a shipper may deliver a line twice. An event is known
   * by its machine and the end of its `uid`, which is its id and time there.
   */
  newsTest(): (event: ParsedEvent) => boolean {
    const seen = new Set<string>()
    return ({ host, uid, time }) => {
      if (!host || !uid) return true
      const end = uid.slice(13)
      const isOwn = () =>
        this.sql.value(
          'SELECT 1 FROM events WHERE id = ? AND time = ? AND host IS NULL',
          Number.parseInt(end),
          time,
        )
      if (seen.has(host + end) || (host === hostname() && isOwn())) return false
      seen.add(host + end)
      return !this.sql.value(
        'SELECT 1 FROM events WHERE host = ? AND substr(uid, 14) = ?',
        host,
        end,
      )
    }
  }

  packedBlock(number: number): PackedBlock | undefined {
    return this.sql.row<PackedBlock>(
      'SELECT words, columns FROM event_blocks WHERE number = ?',
      number,
    )
  }

  /** Lifetime counts, which do not depend on the rows that are still kept. */
  totals(): Total[] {
    return this.sql.rows<Total>('SELECT * FROM totals')
  }
}
