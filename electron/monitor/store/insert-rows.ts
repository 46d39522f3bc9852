import { widthOf, type Cells } from './digests'
import type { Statements } from './statements'

const ROWS_PER_STATEMENT = [32, 1]

export interface Table {
  name: string
  columns: string[]
  /** Bound once where all rows agree. Keep them few: each mix of them is a prepared statement. */
  oftenAlike: string[]
  onConflict?: string
}

/**
 * Binding values is most of the cost of an insert, so this binds as few as it can, many rows to a
 * statement. Columns at the end that are null in every row are left out, and must have no default.
 */
export function insertRows(sql: Statements, table: Table, rows: Cells[]): void {
  const width = rows.reduce((widest, row) => Math.max(widest, widthOf(row)), 0)
  const columns = table.columns.slice(0, width)
  const alike: Record<string, unknown> = {}
  const varying: number[] = []
  for (const [at, name] of columns.entries()) {
    const first = rows[0]![at]
    if (table.oftenAlike.includes(name) && rows.every((row) => row[at] === first))
      alike[name] = first
    else varying.push(at)
  }
  const tuple = `(${columns.map((name) => (name in alike ? `@${name}` : '?')).join()})`

  let done = 0
  for (const count of ROWS_PER_STATEMENT) {
    const insert = `INSERT INTO ${table.name} (${columns.join()})
      VALUES ${Array(count).fill(tuple).join()} ${table.onConflict ?? ''}`
    const values = Array<unknown>(count * varying.length)
    while (done + count <= rows.length) {
      for (let next = 0; next < values.length; done++)
        for (const at of varying) values[next++] = rows[done]![at] ?? null
      sql.run(insert, ...values, alike)
    }
  }
}
