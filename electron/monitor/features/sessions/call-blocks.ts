import type { Store } from '#electron/monitor/db/store'
import { holdsWords } from './call-text'

/** Part of the stored format. */
const BLOCK_SIZE = 256

interface IdRange {
  first: number
  before: number
}

/** The ids of the activity that may hold every word of `text`, the newest first. A block with no saved text may. */
export function* rangesWith(store: Store, text: string, before: number): Generator<IdRange> {
  const { sql } = store
  const { condition, values } = holdsWords(store, text, ['text'])
  const holds = `SELECT ${condition} FROM call_blocks WHERE number = @number`
  for (let end = before; ;) {
    const last = sql.value<number | null>('SELECT max(id) FROM activity WHERE id < ?', end)
    if (!last) return
    const number = Math.floor(last / BLOCK_SIZE)
    end = number * BLOCK_SIZE
    if (sql.value<number>(holds, { number, ...values }) !== 0)
      yield { first: end, before: last + 1 }
  }
}
