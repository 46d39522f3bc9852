import crypto from 'node:crypto'

export const DIGEST_BYTES = 16

/** A row's values, in the order of its table's columns. */
export type Cells = (string | number | null)[]

/** One character for each byte. The one-shot call is much cheaper, but old runtimes lack it. */
const sha256: (text: string) => string =
  typeof crypto.hash === 'function'
    ? (text) => crypto.hash('sha256', text, 'binary')
    : (text) => crypto.createHash('sha256').update(text).digest('binary')

/** The number of cells before the trailing nulls. */
export function widthOf(cells: Cells): number {
  let width = cells.length
  while (cells[width - 1] === null) width--
  return width
}

/** Trailing nulls are left out, so that adding a nullable column leaves old digests valid. */
const textOf = (cells: Cells) => JSON.stringify(cells.slice(0, widthOf(cells)))

export const digestOfText = (text: string) => sha256(text).slice(0, DIGEST_BYTES)

export const digestOf = (cells: Cells) => digestOfText(textOf(cells))

/**
 * The text to digest for a row that is about to be stored. SQLite would not give a lone surrogate
 * back as it came, so this replaces any in `cells` itself.
 */
export function mendedText(cells: Cells): string {
  const text = textOf(cells)
  if (!text.includes('\\ud')) return text
  for (const [at, cell] of cells.entries())
    if (typeof cell === 'string') cells[at] = Buffer.from(cell).toString()
  return textOf(cells)
}

export const prepareRow = (cells: Cells) => digestOfText(mendedText(cells))
