import { z } from 'zod'
import { REMEMBERED_DAYS } from '#shared/features/spikes/calendar'
import { cellAt, CELLS_A_DAY, remembered } from '#shared/features/spikes/ledger'
import type { Cell, Cells, Seconds, CountStore } from '#shared/features/spikes/ledger'
import { ALL, CALLS } from '#shared/features/spikes/model'
import type { Statements } from '#electron/monitor/db/statements'

const KEPT_CELLS = 2 * REMEMBERED_DAYS * CELLS_A_DAY
const IS_CALLS = `series GLOB '${CALLS}*'`
const storedSeconds = z.array(z.tuple([z.number(), z.number()]))

/** The counts in SQLite. It remembers what it has read, so make one for each transaction. */
export class SqliteCountStore implements CountStore {
  private readonly summaries = new Map<string, Cells>()
  private readonly details = new Map<string, Seconds>()

  constructor(private readonly sql: Statements) {}

  cells(series: string): Cells {
    return remembered(this.summaries, series, () => new Map(this.cellsWhere('series = ?', series)))
  }

  seconds(series: string, cell: number): Seconds {
    return remembered(this.details, `${cell} ${series}`, () => {
      const query = 'SELECT seconds FROM spike_cells WHERE series = ? AND cell = ?'
      const text = this.sql.value<string>(query, series, cell)
      return new Map(text ? storedSeconds.parse(JSON.parse(text)) : [])
    })
  }

  callCells(): [number, Cell][] {
    return this.cellsWhere(IS_CALLS)
  }

  private cellsWhere(condition: string, ...values: unknown[]): [number, Cell][] {
    const rows = this.sql.rows<Cell & { cell: number }>(
      `SELECT cell, lines, scans, spells AS streaks, lines_dispersion AS linesDispersion,
         scans_dispersion AS scansDispersion, spells_dispersion AS streaksDispersion,
         largest, active_minutes AS activeMinutes
       FROM spike_cells WHERE ${condition}`,
      ...values,
    )
    return rows.map((row) => [row.cell, row])
  }

  put(series: string, cell: number, summary: Cell, seconds: Seconds): void {
    this.summaries.delete(series)
    this.sql.run(
      `INSERT OR REPLACE INTO spike_cells VALUES (@series, @cell, @lines, @scans, @streaks,
         @linesDispersion, @scansDispersion, @streaksDispersion, @largest, @activeMinutes, @seconds)`,
      { ...summary, series, cell, seconds: JSON.stringify([...seconds]) },
    )
  }

  clear(): void {
    this.summaries.clear()
    this.details.clear()
    this.sql.run('DELETE FROM spike_cells')
  }

  /** By number and not by age, so that a long absence or an old log still leaves a baseline. */
  trim(now: number): void {
    const recent = cellAt(now) - REMEMBERED_DAYS * CELLS_A_DAY
    for (const [counted, trimmed] of [
      [`series = '${ALL}'`, `NOT ${IS_CALLS}`],
      [IS_CALLS, IS_CALLS],
    ]) {
      const oldest = this.sql.value<number>(
        `SELECT cell FROM spike_cells WHERE ${counted} AND cell <= ? ORDER BY cell DESC LIMIT 1 OFFSET ?`,
        cellAt(now),
        KEPT_CELLS,
      )
      if (oldest === undefined) continue
      this.sql.run(
        `DELETE FROM spike_cells WHERE ${trimmed} AND cell < ?`,
        Math.min(oldest, recent),
      )
    }
  }
}
