import type { ParsedEvent } from '#shared/events/model'
import { hashText } from '#shared/util/hash'
import type { Store } from '../db/store'

const PAGE = 20_000

type Traits = Pick<ParsedEvent, 'time' | 'rule' | 'agent'>

/** A line's place differs between copies of its log, and its detail with the masks of the day. These do not. */
const keyOf = ({ time, rule, agent }: Traits) => hashText(`${time} ${rule} ${agent}`)

const countUp = (counts: Map<number, number>, key: number) =>
  counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!

/** Tells which lines that were read before have lost their events to retention. */
export class PrunedLines {
  private readonly stored = new Map<number, number>()
  private inFile = new Map<number, number>()
  private countedUpTo = 0

  /** Null if nothing has ever been pruned. */
  static of(store: Store): PrunedLines | null {
    const hasPruned = store.sql.value(`SELECT 1 FROM actions WHERE type = 'prune'`)
    return hasPruned ? new PrunedLines(store) : null
  }

  private constructor(private readonly store: Store) {}

  startFile(): void {
    this.inFile = new Map()
  }

  /** Give it a file's known lines in order, in the transaction that stores the result. */
  among(events: ParsedEvent[]): boolean[] {
    this.catchUp()
    return events.map(keyOf).map((key) => countUp(this.inFile, key) > (this.stored.get(key) ?? 0))
  }

  private catchUp(): void {
    const sql = `SELECT id, time, rule, agent FROM events WHERE id > ? ORDER BY id LIMIT ${PAGE}`
    const next = () => this.store.sql.rows<Traits & { id: number }>(sql, this.countedUpTo)
    for (let page = next(); page.length > 0; page = next()) {
      for (const event of page) countUp(this.stored, keyOf(event))
      this.countedUpTo = page.at(-1)!.id
    }
  }
}
