import type Sqlite from 'better-sqlite3'
import type { Database } from './database'

/** Runs SQL written in place, preparing each text once. Tables are STRICT, so rows keep their types. */
export class Statements {
  private readonly prepared = new Map<string, Sqlite.Statement>()

  /** Made once: each wrapper keeps what its work refers to alive until the next full collection. */
  private readonly transaction: Sqlite.Transaction<(work: () => void) => void>

  constructor(readonly db: Database) {
    this.transaction = db.transaction((work: () => void) => work())
  }

  private statement<Row>(sql: string): Sqlite.Statement<unknown[], Row> {
    let statement = this.prepared.get(sql)
    if (!statement) this.prepared.set(sql, (statement = this.db.prepare(sql)))
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the caller's SQL decides the row
    return statement as Sqlite.Statement<unknown[], Row>
  }

  run(sql: string, ...values: unknown[]): Sqlite.RunResult {
    return this.statement(sql).run(...values)
  }

  insert(sql: string, ...values: unknown[]): number {
    return Number(this.run(sql, ...values).lastInsertRowid)
  }

  row<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.statement<Row>(sql).get(...values)
  }

  rows<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.statement<Row>(sql).all(...values)
  }

  /** Each row as an array, in the order of its columns. */
  arrays<Row extends unknown[]>(sql: string, ...values: unknown[]): Row[] {
    return this.statement<Row>(sql)
      .raw()
      .all(...values)
  }

  value<Value>(sql: string, ...values: unknown[]): Value | undefined {
    return this.statement<Value>(sql)
      .pluck()
      .get(...values)
  }

  values<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.statement<Value>(sql)
      .pluck()
      .all(...values)
  }

  /** Takes the write lock first, so that what `work` reads still holds when it writes. */
  write<Result>(work: () => Result): Result {
    return this.within('immediate', work)
  }

  snapshot<Result>(work: () => Result): Result {
    return this.within('deferred', work)
  }

  private within<Result>(mode: 'immediate' | 'deferred', work: () => Result): Result {
    let result: Result
    this.transaction[mode](() => (result = work()))
    return result!
  }
}
