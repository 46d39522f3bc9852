import type { SourceState } from '#shared/features/sources/api'
import type { Statements } from './statements'

export interface SourceHealth {
  state: SourceState
  problem: string | null
}

/** Which sources have been watched, and how each was doing when the monitor last looked. */
export class WatchedSources {
  constructor(private readonly sql: Statements) {}

  since(path: string): number | undefined {
    return this.sql.value<number>('SELECT watched_since FROM sources WHERE path = ?', path)
  }

  paths(): string[] {
    return this.sql.values<string>('SELECT path FROM sources')
  }

  begin(path: string, now: number): void {
    this.sql.run('INSERT OR IGNORE INTO sources (path, watched_since) VALUES (?, ?)', path, now)
  }

  end(path: string): void {
    this.sql.run('DELETE FROM sources WHERE path = ?', path)
  }

  health(path: string): SourceHealth | undefined {
    const sql = 'SELECT state, problem FROM sources WHERE path = ? AND state IS NOT NULL'
    return this.sql.row<SourceHealth>(sql, path)
  }

  report(path: string, { state, problem }: SourceHealth): void {
    this.sql.run('UPDATE sources SET state = ?, problem = ? WHERE path = ?', state, problem, path)
  }
}
