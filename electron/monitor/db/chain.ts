import { createHash } from 'node:crypto'
import { digestOf } from './digests'
import type { Statements } from './statements'

export type Covered = 'events' | 'actions'

/** Vouches for rows with consecutive ids, and for every link before it. */
export interface Link {
  id: number
  covers: Covered
  firstId: number
  lastId: number
  /** For events: a digest of the file that they were read from. */
  source: Buffer | null
  /** The hash of `digests`, which outlives them. */
  root: Buffer
  hash: Buffer
  /** One for each row. Null once all of the rows are pruned. */
  digests: Buffer | null
}

export const BEFORE_FIRST_LINK: Buffer = Buffer.alloc(32)

export const rootOf = (digests: Buffer) => createHash('sha256').update(digests).digest()

export function hashOfLink(previous: Buffer, link: Omit<Link, 'hash' | 'digests'>): Buffer {
  const { id, covers, firstId, lastId, source, root } = link
  const facts = JSON.stringify([id, covers, firstId, lastId, source?.toString('hex') ?? null])
  return createHash('sha256').update(previous).update(root).update(facts).digest()
}

export const headOf = ({ id, hash }: Pick<Link, 'id' | 'hash'>) => `${id}:${hash.toString('hex')}`

/** The hash chain over events and actions. docs/audit.md has the format. */
export class Chain {
  constructor(private readonly sql: Statements) {}

  /** Call it in the transaction that stores the rows. */
  append(covers: Covered, firstId: number, rowDigests: string[], fileId?: number): void {
    const previous = this.last()
    const digests = Buffer.from(rowDigests.join(''), 'binary')
    const id = (previous?.id ?? 0) + 1
    const lastId = firstId + rowDigests.length - 1
    const source = fileId === undefined ? null : this.sourceDigest(fileId)
    const link = { id, covers, firstId, lastId, source, root: rootOf(digests) }
    this.sql.run(
      'INSERT INTO chain VALUES (@id, @covers, @firstId, @lastId, @source, @root, @hash, @digests)',
      { ...link, hash: hashOfLink(previous?.hash ?? BEFORE_FIRST_LINK, link), digests },
    )
  }

  head(): string | null {
    const last = this.last()
    return last ? headOf(last) : null
  }

  sourceDigest(fileId: number): Buffer {
    const path = this.sql.value<string>('SELECT path FROM files WHERE id = ?', fileId)
    return Buffer.from(digestOf([fileId, path ?? null]), 'binary')
  }

  /** In order, a page in memory at a time. */
  *links(): Generator<Link> {
    const sql = `SELECT id, covers, first_id AS firstId, last_id AS lastId, source, root, hash, digests
                 FROM chain WHERE id > ? ORDER BY id LIMIT 100`
    let page = this.sql.rows<Link>(sql, -Infinity)
    for (; page.length > 0; page = this.sql.rows<Link>(sql, page.at(-1)!.id)) yield* page
  }

  /** For the links around these event ids that have no row left. */
  dropUnusedDigests(firstId: number, lastId: number): void {
    this.sql.run(
      `UPDATE chain SET digests = NULL
       WHERE covers = 'events' AND digests IS NOT NULL AND last_id BETWEEN ?
         AND (SELECT min(last_id) FROM chain WHERE covers = 'events' AND last_id >= ?)
         AND NOT EXISTS (SELECT 1 FROM events WHERE events.id BETWEEN first_id AND last_id)`,
      firstId,
      lastId,
    )
  }

  private last(): Pick<Link, 'id' | 'hash'> | undefined {
    return this.sql.row('SELECT id, hash FROM chain ORDER BY id DESC LIMIT 1')
  }
}
