import crypto from 'node:crypto'

export const DIGEST_BYTES = 16

/** A row's values, in the order of its table's columns. */
export type Cells = (string | number | null)[]

/** One character for each byte. The one-shot call is much cheaper, but old runtimes lack it. */
const sha256: (data: string) => string =
  typeof crypto.hash === 'function'
    ? (data) => crypto.hash('sha256', data, 'binary')
    : (data) => crypto.createHash('sha256').update(data).digest('binary')

/** The number of cells before the trailing nulls. */
export function widthOf(cells: Cells): number {
  let width = cells.length
  while (cells[width - 1] === null) width--
  return width
}

/** Of the row as JSON. Trailing nulls are left out, so that adding a nullable column leaves old digests valid. */
export function digestOf(cells: Cells): string {
  return sha256(JSON.stringify(cells.slice(0, widthOf(cells)))).slice(0, DIGEST_BYTES)
}

/**
 * The digest of a row that is about to be stored. SQLite would not give a lone surrogate back as
 * it came, so this replaces any in `cells` itself.
 */
export function prepareRow(cells: Cells): string {
  for (const [at, cell] of cells.entries())
    if (typeof cell === 'string' && /\p{Cs}/u.test(cell)) cells[at] = Buffer.from(cell).toString()
  return digestOf(cells)
}
