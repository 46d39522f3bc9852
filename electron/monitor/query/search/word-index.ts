import { setImmediate as nextTurn } from 'node:timers/promises'
import { logErrors } from '#electron/platform/errors'
import { BLOCK_SIZE } from '#electron/monitor/db/block'
import type { Store } from '#electron/monitor/db/store'
import { hitsOf, packWords, type Hits, type TextRow, type WordBlock } from './word-block'

const REMEMBERED_TERMS = 32
const IN_BLOCK = `FROM events WHERE id > @number * ${BLOCK_SIZE} AND id <= (@number + 1) * ${BLOCK_SIZE}`

/** Word lists are made after their events are stored, by whoever first has time or needs one. */
export class WordIndex {
  private static readonly byStore = new WeakMap<Store, WordIndex>()
  /** By term and block. A full block can only lose events, so these never go out of date. */
  private readonly remembered = new Map<string, Hits[]>()
  private unfinished: { lastId: number; block: WordBlock } | undefined

  private constructor(private readonly store: Store) {}

  static of(store: Store): WordIndex {
    if (!this.byStore.has(store)) this.byStore.set(store, new WordIndex(store))
    return this.byStore.get(store)!
  }

  /** Gives, for a block, the hits of each term. `lastId` is as far as the caller can see. */
  searcher(terms: string[], lastId: number): (number: number) => Hits[] {
    const known = terms.map((term) => this.memoryOf(term))
    return (number) => {
      const isFull = (number + 1) * BLOCK_SIZE <= lastId
      let block: WordBlock | undefined
      return terms.map((term, n) => {
        if (known[n]![number]) return known[n]![number]
        block ??= isFull ? this.full(number) : this.partial(number, lastId)
        const hits = hitsOf(term, block)
        if (isFull) known[n]![number] = hits
        return hits
      })
    }
  }

  /** Makes the missing lists, newest first, leaving room for other work between them. */
  async complete(isStopped = () => false): Promise<void> {
    const missing = this.store.sql.values<number>(
      'SELECT number FROM event_blocks EXCEPT SELECT number FROM word_blocks ORDER BY 1 DESC',
    )
    for (const number of missing) {
      await nextTurn()
      if (isStopped()) return
      if (!this.store.sql.value('SELECT 1 FROM word_blocks WHERE number = ?', number))
        this.build(number, true)
    }
  }

  private memoryOf(term: string): Hits[] {
    const hits = this.remembered.get(term) ?? []
    this.remembered.delete(term)
    this.remembered.set(term, hits)
    if (this.remembered.size > REMEMBERED_TERMS)
      this.remembered.delete(this.remembered.keys().next().value!)
    return hits
  }

  private full(number: number): WordBlock {
    const sql = 'SELECT words, places FROM word_blocks WHERE number = ?'
    return this.store.sql.row<WordBlock>(sql, number) ?? this.build(number, true)
  }

  private partial(number: number, lastId: number): WordBlock {
    if (this.unfinished?.lastId !== lastId)
      this.unfinished = { lastId, block: this.build(number, false) }
    return this.unfinished.block
  }

  private build(number: number, isFull: boolean): WordBlock {
    const { sql } = this.store
    const rows = sql.rows<TextRow>(
      `SELECT id, detail || ' ' || coalesce(scanner, '') AS text ${IN_BLOCK}`,
      { number },
    )
    const block = packWords(rows)
    // The count keeps out the words of events that were pruned meanwhile. Searching works unsaved too.
    const save = `INSERT OR IGNORE INTO word_blocks SELECT @number, @words, @places WHERE (SELECT count(*) ${IN_BLOCK}) = @count`
    if (isFull && rows.length > 0)
      logErrors('save a word index block', () =>
        sql.run(save, { number, ...block, count: rows.length }),
      )
    return block
  }
}
