import crypto from 'node:crypto'

export const DIGEST_BYTES = 16

/** A row's values, in the order of its table's columns. */
export type Cells = (string | number | null)[]

/** One character for each byte. The one-shot call is much cheaper, but old runtimes lack it. */
const sha256: (text: string) => string =
  typeof crypto.hash === 'function'
    ? (text) => crypto.hash('sha256', text, 'binary')
    : (text) => crypto.createHash('sha256').update(text).digest('binary')

/** Trailing nulls are left out, so that adding a nullable column leaves old digests valid. */
function textOf(cells: Cells): string {
  let length = cells.length
  while (cells[length - 1] === null) length--
  return JSON.stringify(cells.slice(0, length))
}

export function digestOf(cells: Cells): string {
  return sha256(textOf(cells)).slice(0, DIGEST_BYTES)
}

/**
 * The digest of a row that is about to be stored. SQLite would not give a lone surrogate back as
 * it came, so this replaces any in `cells` itself.
 */
export function prepareRow(cells: Cells): string {
  const text = textOf(cells)
  if (!text.includes('\\ud')) return sha256(text).slice(0, DIGEST_BYTES)
  for (const [at, cell] of cells.entries())
    if (typeof cell === 'string') cells[at] = Buffer.from(cell).toString()
  return digestOf(cells)
}
