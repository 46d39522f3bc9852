import type { Statements } from './statements'

/**
 * A stream is the content of one log, whatever it is called: a list of marks, one hash for each
 * non-blank line. A line's identity is its place in a stream.
 */
export interface Stream {
  id: number
  length: number
  /** The first path that it was read from. */
  origin: string
  /** The live log that it was rotated out of, and the archive that holds it ('' if none ever will). */
  rotatedFrom: string | null
  rotatedAs: string | null
  /** 1 once it was also found as `<origin>.1`: a rotation if the original starts again, else a backup. */
  hasNumberedCopy: number
}

type Paged = 'stream_marks' | 'carried_marks'

const MARKS_PER_PAGE = 480
const PAGES_PER_READ = 256
const COLUMNS = `id, length, origin, rotated_from AS rotatedFrom, rotated_as AS rotatedAs,
  has_numbered_copy AS hasNumberedCopy`

const toBlob = (marks: Float64Array) =>
  Buffer.from(marks.buffer, marks.byteOffset, marks.byteLength)
const toMarks = (blob: Buffer) => new Float64Array(new Uint8Array(blob).buffer)

export class Streams {
  constructor(private readonly sql: Statements) {}

  get(id: number): Stream {
    return this.sql.row<Stream>(`SELECT ${COLUMNS} FROM streams WHERE id = ?`, id)!
  }

  startingWith(head: number): Stream[] {
    return this.sql.rows<Stream>(`SELECT ${COLUMNS} FROM streams WHERE head = ?`, head)
  }

  /**
   * Null when another reader has started a stream with this head since `seen` was listed.
   * `carried` has the mark of each line that is stored under another stream, and 0 elsewhere.
   */
  start(head: number, origin: string, seen: Stream[], carried?: Float64Array): number | null {
    return this.sql.write(() => {
      if (this.startingWith(head).length !== seen.length) return null
      const id = this.sql.insert('INSERT INTO streams (head, origin) VALUES (?, ?)', head, origin)
      if (carried) this.savePages('carried_marks', id, 0, carried)
      return id
    })
  }

  marks(id: number, from: number, to: number): Float64Array {
    return this.readPages('stream_marks', id, from, to)
  }

  carried(id: number, from: number, to: number): Float64Array {
    return this.readPages('carried_marks', id, from, to)
  }

  append({ id, length }: Stream, added: number[]): void {
    const firstPage = Math.floor(length / MARKS_PER_PAGE)
    const kept = this.marks(id, firstPage * MARKS_PER_PAGE, length)
    const marks = new Float64Array(kept.length + added.length)
    marks.set(kept)
    marks.set(added, kept.length)
    this.savePages('stream_marks', id, firstPage, marks)
    const total = length + added.length
    this.sql.run('UPDATE streams SET length = ? WHERE id = ?', total, id)
    this.sql.run(
      `DELETE FROM carried_marks WHERE stream_id = ? AND page <= ?
         AND page * ${MARKS_PER_PAGE} + length(marks) / 8 <= ?`,
      id,
      Math.floor(total / MARKS_PER_PAGE),
      total,
    )
  }

  markCopied(id: number): void {
    this.sql.run('UPDATE streams SET has_numbered_copy = 1 WHERE id = ?', id)
  }

  markRotated(id: number, from: string, as: string | null): void {
    // What the log held before, and lost by truncation, cannot come back after a rotation either.
    this.sql.run(
      `UPDATE streams SET rotated_from = origin, rotated_as = ''
       WHERE origin = ? AND id < ? AND rotated_from IS NULL`,
      from,
      id,
    )

    this.sql.run(
      `UPDATE streams SET rotated_from = ?, rotated_as = coalesce(?, rotated_as) WHERE id = ?`,
      from,
      as,
      id,
    )
  }

  /** Shorter than asked for when the pages end sooner. */
  private readPages(table: Paged, id: number, from: number, to: number): Float64Array {
    const marks = new Float64Array(Math.max(0, to - from))
    const lastPage = Math.floor((to - 1) / MARKS_PER_PAGE)
    let length = 0
    for (let next = Math.floor(from / MARKS_PER_PAGE); next <= lastPage; next += PAGES_PER_READ) {
      for (const [page, blob] of this.sql.arrays<[number, Buffer]>(
        `SELECT page, marks FROM ${table} WHERE stream_id = ? AND page BETWEEN ? AND ? ORDER BY page`,
        id,
        next,
        Math.min(lastPage, next + PAGES_PER_READ - 1),
      )) {
        const start = page * MARKS_PER_PAGE
        const wanted = toMarks(blob).subarray(Math.max(0, from - start), to - start)
        marks.set(wanted, Math.max(0, start - from))
        length = Math.max(0, start - from) + wanted.length
      }
    }
    return marks.subarray(0, length)
  }

  private savePages(table: Paged, id: number, firstPage: number, marks: Float64Array): void {
    for (let at = 0; at < marks.length; at += MARKS_PER_PAGE) {
      this.sql.run(
        `INSERT OR REPLACE INTO ${table} VALUES (?, ?, ?)`,
        id,
        firstPage + at / MARKS_PER_PAGE,
        toBlob(marks.subarray(at, at + MARKS_PER_PAGE)),
      )
    }
  }
}
