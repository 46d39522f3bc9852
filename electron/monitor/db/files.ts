import { z } from 'zod'
import type { BadLine } from '#shared/features/sources/api'
import { logErrors } from '#electron/platform/errors'
import type { Statements } from './statements'

const cursor = z.object({
  /** Bytes read, always up to the end of a line unless `skipping`. */
  offset: z.int().min(0),
  /** Lines read, and how many of them were not blank. */
  line: z.int().min(0),
  entry: z.int().min(0),
  /** In the middle of a line that is too long. */
  skipping: z.boolean(),
  /** A hash of the bytes just before `offset`, to notice that they have been replaced. */
  seal: z.string(),
})
export type Cursor = z.infer<typeof cursor>

/** The first `length` lines of a stream, as a file held them. */
const reading = z.object({
  streamId: z.int(),
  length: z.int(),
  /** The file has been found without any of them, and that has been dealt with. */
  isLost: z.boolean().optional(),
})
export type Reading = z.infer<typeof reading>

const position = z.object({
  streamId: z.int(),
  cursor,
  inode: z.string(),
  size: z.number(),
  modified: z.number(),
  /** What the file held before it stopped matching, kept until the change has been judged. */
  doubted: reading.optional(),
  /** The file's stamp when all of it was last found unchanged. */
  audited: z.string().optional(),
})
export type Position = z.infer<typeof position>

/** What a file held before it was watched: the first `bytes`, if they are older than `before`. */
export interface Backlog {
  bytes: number
  before: number | null
}

export interface FileTotals {
  id: number
  path: string
  events: number
  badLines: number
  lastLineAt: number | null
}

export class Files {
  constructor(private readonly sql: Statements) {}

  find(path: string): number | undefined {
    return this.sql.value<number>('SELECT id FROM files WHERE path = ?', path)
  }

  /** The id that it has, or would get if it were added now. */
  likelyId(path: string): number {
    return this.find(path) ?? this.sql.value<number>('SELECT coalesce(max(id), 0) + 1 FROM files')!
  }

  idOf(path: string): number {
    if (this.find(path) === undefined) {
      this.sql.run('INSERT OR IGNORE INTO files (path) VALUES (?)', path)
    }
    return this.find(path)!
  }

  hasEvents(path: string): boolean {
    return this.sql.value<number>('SELECT events > 0 FROM files WHERE path = ?', path) === 1
  }

  hasOnlyBadLines(path: string): boolean {
    const sql = 'SELECT events = 0 AND bad_lines > 0 FROM files WHERE path = ?'
    return this.sql.value<number>(sql, path) === 1
  }

  /** A damaged one is dropped. The file's content then shows what is stored already. */
  position(path: string): Position | null {
    const saved = this.sql.value<string | null>('SELECT position FROM files WHERE path = ?', path)
    if (typeof saved !== 'string') return null
    const read = logErrors('load a log’s read position', () => position.parse(JSON.parse(saved)))
    const exists = ({ streamId }: { streamId: number }) =>
      this.sql.value('SELECT 1 FROM streams WHERE id = ?', streamId)
    if (read && exists(read) && (!read.doubted || exists(read.doubted))) return read
    this.sql.run('UPDATE files SET position = NULL WHERE path = ? AND position = ?', path, saved)
    return null
  }

  advance(id: number, to: Position, events: number, lineAt: number | null): void {
    this.sql.run(
      `UPDATE files SET position = json_patch(coalesce(position, '{}'), ?), events = events + ?,
         last_line_at = coalesce(?, last_line_at)
       WHERE id = ?`,
      JSON.stringify(to),
      events,
      lineAt,
      id,
    )
  }

  /** Keeps what was read from a file whose position is about to move. An earlier doubt stands. */
  doubt(path: string, read: Reading): void {
    this.sql.run(
      `UPDATE files SET position = json_insert(position, '$.doubted', json(?)) WHERE path = ?`,
      JSON.stringify(read),
      path,
    )
  }

  /** Ends the doubt that was judged. False when the file's doubt is another by now. */
  settle(path: string, judged: Reading | undefined, audited: string | null): boolean {
    const { changes } = this.sql.run(
      `UPDATE files SET position = json_patch(position, ?)
       WHERE path = ? AND position -> 'doubted' IS ?`,
      JSON.stringify({ doubted: null, audited }),
      path,
      judged ? JSON.stringify(judged) : null,
    )
    return changes > 0
  }

  backlog(path: string): Backlog | undefined {
    return this.sql.row<Backlog>(
      `SELECT backlog_bytes AS bytes, backlog_before AS before FROM files
       WHERE path = ? AND backlog_bytes > 0`,
      path,
    )
  }

  setBacklog(path: string, { bytes, before }: Backlog): void {
    this.sql.run(
      // What happened to a file before it was watched is not judged.
      `UPDATE files SET backlog_bytes = ?, backlog_before = ?,
         position = iif(json_valid(position), json_remove(position, '$.doubted'), NULL)
       WHERE id = ?`,
      bytes,
      before,
      this.idOf(path),
    )
  }

  addBadLine(streamId: number, entry: number, fileId: number, line: number, cause: string): void {
    const sql = 'INSERT OR IGNORE INTO bad_lines VALUES (?, ?, ?, ?, ?)'
    this.sql.run(sql, streamId, entry, fileId, line, cause)
  }

  /** A last line that an import found cut off is no longer bad once its writer has finished it. */
  forgetCutOffLine(streamId: number, entry: number): void {
    this.sql.run('DELETE FROM bad_lines WHERE stream_id = ? AND entry = ?', streamId, entry)
  }

  latestBadLines(fileIds: number[], limit: number): BadLine[] {
    return this.sql.rows<BadLine>(
      `SELECT path AS file, line, cause FROM bad_lines JOIN files ON files.id = file_id
       WHERE file_id IN (SELECT value FROM json_each(?)) ORDER BY bad_lines.rowid DESC LIMIT ?`,
      JSON.stringify(fileIds),
      limit,
    )
  }

  totals(): FileTotals[] {
    return this.sql.rows<FileTotals>(
      `SELECT id, path, events, bad_lines AS badLines, last_line_at AS lastLineAt FROM files
       WHERE position IS NOT NULL`,
    )
  }
}
