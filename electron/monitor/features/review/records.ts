import { review, type Review, type ReviewPart } from '#shared/features/review/api'
import type { Entry, Mark } from '#shared/features/review/windows'
import { hashText } from '#shared/util/hash'
import { HOUR_MS } from '#shared/util/time'
import type { Statements } from '#electron/monitor/db/statements'

/** What is remembered of reviews. Paths are kept as hashes, since they can be sensitive. */
export class ReviewRecords {
  constructor(private readonly sql: Statements) {}

  last(agent: string): Review | null {
    const text = this.sql.value<string>('SELECT result FROM reviews WHERE agent = ?', agent)
    return text ? review.parse(JSON.parse(text)) : null
  }

  save(agent: string, started: number, result: Review): void {
    this.sql.run(
      'INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)',
      agent,
      started,
      JSON.stringify(result),
    )
  }

  clearQueue(): void {
    this.sql.run('DELETE FROM review_queue')
  }

  isUnjudged(part: ReviewPart, { file, line, turn }: Entry): boolean {
    const mark = this.sql.row<Mark>(
      'SELECT line, turn FROM review_marks WHERE file = ? AND part = ?',
      hashText(file),
      part,
    )
    return !mark || line > mark.line || (line === mark.line && turn > mark.turn)
  }

  markJudged(part: ReviewPart, window: Entry[]): void {
    for (const { file, line, turn } of new Map(
      window.map((entry) => [entry.file, entry]),
    ).values()) {
      this.sql.run(
        `INSERT INTO review_marks VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET line = excluded.line, turn = excluded.turn
         WHERE (excluded.line, excluded.turn) > (line, turn)`,
        hashText(file),
        part,
        line,
        turn,
      )
    }
  }

  /** Stores an event only once for a key, however often a transcript is reviewed. */
  reportOnce(key: string, store: () => number): { eventId: number; isNew: boolean } {
    const known = this.sql.value<number>(
      'SELECT event_id FROM review_reports WHERE key = ?',
      hashText(key),
    )
    const eventId = known ?? store()
    if (known === undefined)
      this.sql.run('INSERT INTO review_reports VALUES (?, ?)', hashText(key), eventId)
    return { eventId, isNew: known === undefined }
  }

  requestsThisHour(): number {
    return this.sql.value<number>(
      'SELECT count(*) FROM review_requests WHERE abs(time - ?) < ?',
      Date.now(),
      HOUR_MS,
    )!
  }

  /** False when the hour's budget is spent. A request counts even if it then fails. */
  spendRequest(budget: number): boolean {
    if (this.requestsThisHour() >= budget) return false
    this.sql.run('DELETE FROM review_requests WHERE abs(time - ?) >= ?', Date.now(), HOUR_MS)
    this.sql.run('INSERT INTO review_requests VALUES (?)', Date.now())
    return true
  }
}
