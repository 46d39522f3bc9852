import type { Statements } from './statements'

type Name =
  | 'erase_unfinished'
  | 'rebuilt_event_id'
  | 'notified_id'
  | 'installation'
  | 'trusted_time'
  | 'doubted_time'

/** Single numbers, which outlive an erasure. */
export class Counters {
  constructor(private readonly sql: Statements) {}

  get(name: Name): number | undefined {
    return this.sql.value<number>('SELECT value FROM counters WHERE name = ?', name)
  }

  set(name: Name, value: number | undefined): void {
    if (value === undefined) this.sql.run('DELETE FROM counters WHERE name = ?', name)
    else this.sql.run('INSERT OR REPLACE INTO counters VALUES (?, ?)', name, value)
  }
}
