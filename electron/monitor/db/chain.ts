import { createHash } from 'node:crypto'
import { DIGEST_BYTES, digestOf } from './digests'
import type { Statements } from './statements'

export type Covered = 'events' | 'actions'

/** Vouches for rows with consecutive ids, and for every link before it. */
export interface Link {
  id: number
  covers: Covered
  firstId: number
  lastId: number
  /** For events: a digest of the file that they were read from, and then a bit for each that is an alert. */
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

interface EventFacts {
  fileId: number
  /** The places of the alerts among the rows, in order. The link keeps them, since a prune takes the rows. */
  alerts: number[]
}

function bitsOf(places: number[]): Buffer {
  const bits = Buffer.alloc(((places.at(-1) ?? -1) >> 3) + 1)
  for (const place of places) bits[place >> 3]! |= 1 << (place & 7)
  return bits
}

/** The ids of the alerts that a link covers. Links from before 0.3.0 name none. */
export function alertsIn({ source, firstId }: Link): number[] {
  return [...(source?.subarray(DIGEST_BYTES) ?? [])].flatMap((byte, at) =>
    [0, 1, 2, 3, 4, 5, 6, 7]
      .filter((bit) => byte & (1 << bit))
      .map((bit) => firstId + 8 * at + bit),
  )
}

/** The hash chain over events and actions. docs/audit.md has the format. */
export class Chain {
  constructor(private readonly sql: Statements) {}

  /** Call it in the transaction that stores the rows. */
  append(covers: Covered, firstId: number, rowDigests: string[], events?: EventFacts): void {
    const previous = this.last()
    const digests = Buffer.from(rowDigests.join(''), 'binary')
    const id = (previous?.id ?? 0) + 1
    const lastId = firstId + rowDigests.length - 1
    const source = events
      ? Buffer.concat([this.sourceDigest(events.fileId), bitsOf(events.alerts)])
      : null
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

  /** The earliest time that the stored rows show the chain to have existed at. */
  beganAt(lastEventId: number, lastActionId: number): number {
    const times = [
      this.sql.value<number>('SELECT received FROM events WHERE id <= ? ORDER BY id', lastEventId),
      this.sql.value<number>('SELECT time FROM actions WHERE id <= ? ORDER BY id', lastActionId),
    ].filter((time) => time !== undefined)
    return times.length > 0 ? Math.min(...times) : -Infinity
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
