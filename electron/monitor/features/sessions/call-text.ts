import { foldForSearch, searchWords } from '#shared/util/search-words'
import type { Store } from '#electron/monitor/db/store'

const COLUMNS = ['summary', 'tool_name', 'reads', 'writes', 'hosts', 'subagent_type']
const prepared = new WeakSet<Store>()

/** SQLite's own LIKE is several times quicker, but knows the letter cases of ASCII only. */
function addFolding(store: Store): void {
  if (prepared.has(store)) return
  store.sql.db.function('fold', { deterministic: true }, (text: unknown) =>
    typeof text === 'string' ? foldForSearch(text) : null,
  )
  prepared.add(store)
}

/** An SQL condition, with its named values, for the activity that holds every word of `text`. */
export function holdsWords(store: Store, text = '', columns = COLUMNS) {
  addFolding(store)
  const words = searchWords(text)
  const conditions = words.map((word, n) => {
    const isAscii = /^[ -~]*$/.test(word)
    const tests = columns.map(
      (column) => `${isAscii ? column : `fold(${column})`} LIKE @word${n} ESCAPE '\\'`,
    )
    return `(${tests.join(' OR ')})`
  })
  const patterns = words.map(
    (word, n) => [`word${n}`, `%${word.replace(/[%_\\]/g, '\\$&')}%`] as const,
  )
  return { condition: conditions.join(' AND ') || 'true', values: Object.fromEntries(patterns) }
}
