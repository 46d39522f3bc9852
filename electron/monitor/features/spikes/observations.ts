import type { Observation } from '#shared/features/spikes/model'
import type { Statements } from '#electron/monitor/db/statements'

const SOURCES = ['events', 'activity'] as const
export type Source = (typeof SOURCES)[number]

const COLUMNS = {
  events: `rule, kind, action, live, kind IN ('finding', 'leak') AS counts`,
  activity: `NULL AS rule, 'call' AS kind, NULL AS action, 1 AS live, moment = 'call' AS counts`,
}

type Row = Omit<Observation, 'isLive'> & { id: number; live: number; counts: number }

export interface Slice {
  observations: Observation[]
  /** Undefined when there were no rows. */
  lastId: number | undefined
}

/** Reads one table's rows as observations, and remembers how far the detector has come. */
export class ObservationReader {
  constructor(
    private readonly sql: Statements,
    private readonly source: Source,
  ) {}

  /** Without a row, as after an erasure, everything is new. */
  cursor(): { readId: number; historyId: number } {
    const query =
      'SELECT read_id AS readId, history_id AS historyId FROM spike_cursors WHERE source = ?'
    return this.sql.row(query, this.source) ?? { readId: 0, historyId: 0 }
  }

  moveTo(id: number): void {
    this.sql.run(
      'INSERT INTO spike_cursors VALUES (?, ?, 0) ON CONFLICT DO UPDATE SET read_id = excluded.read_id',
      this.source,
      id,
    )
  }

  newestId(): number {
    return this.sql.value<number>(`SELECT coalesce(max(id), 0) FROM ${this.source}`)!
  }

  after(id: number, limit: number): Slice {
    return this.read('id > ? ORDER BY id', id, limit)
  }

  /** Backwards. */
  upTo(id: number, limit: number): Slice {
    return this.read('id <= ? ORDER BY id DESC', id, limit)
  }

  private read(range: string, bound: number, limit: number): Slice {
    const { historyId } = this.cursor()
    const rows = this.sql.rows<Row>(
      `SELECT id, time, agent, ${COLUMNS[this.source]} FROM ${this.source} WHERE ${range} LIMIT ?`,
      bound,
      limit,
    )
    const observations = rows
      .filter(({ counts }) => counts)
      .map(({ id, time, rule, kind, agent, action, live }) => {
        return { time, rule, kind, agent, action, isLive: live === 1 && id > historyId }
      })
    return { observations, lastId: rows.at(-1)?.id }
  }
}

export const readersOf = (sql: Statements) =>
  SOURCES.map((source) => new ObservationReader(sql, source))
