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

const MARKS_PER_PAGE = 480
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
      if (carried) this.sql.run('INSERT INTO carried_marks VALUES (?, ?)', id, toBlob(carried))
      return id
    })
  }

  marks(id: number, from: number, to: number): Float64Array {
    const firstPage = Math.floor(from / MARKS_PER_PAGE)
    const pages = this.sql.values<Buffer>(
      'SELECT marks FROM stream_marks WHERE stream_id = ? AND page BETWEEN ? AND ? ORDER BY page',
      id,
      firstPage,
      Math.floor((to - 1) / MARKS_PER_PAGE),
    )
    const skipped = firstPage * MARKS_PER_PAGE
    return toMarks(Buffer.concat(pages)).subarray(from - skipped, to - skipped)
  }

  carried(id: number, from: number, to: number): Float64Array {
    const blob = this.sql.value<Buffer | null>(
      'SELECT substr(marks, ?, ?) FROM carried_marks WHERE stream_id = ?',
      from * 8 + 1,
      (to - from) * 8,
      id,
    )
    return blob ? toMarks(blob) : new Float64Array()
  }

  append({ id, length }: Stream, added: number[]): void {
    const firstPage = Math.floor(length / MARKS_PER_PAGE)
    const kept = this.marks(id, firstPage * MARKS_PER_PAGE, length)
    const marks = Float64Array.from([...kept, ...added])
    for (let at = 0; at < marks.length; at += MARKS_PER_PAGE) {
      this.sql.run(
        'INSERT OR REPLACE INTO stream_marks VALUES (?, ?, ?)',
        id,
        firstPage + at / MARKS_PER_PAGE,
        toBlob(marks.subarray(at, at + MARKS_PER_PAGE)),
      )
    }
    const total = length + added.length
    this.sql.run('UPDATE streams SET length = ? WHERE id = ?', total, id)
    this.sql.run(
      'DELETE FROM carried_marks WHERE stream_id = ? AND length(marks) <= ?',
      id,
      total * 8,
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
}
