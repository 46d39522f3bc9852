import type { Cause } from '#shared/events/formats/parse-line'
import { widthOf } from '../db/digests'
import { EVENT_COLUMNS, type EventRow } from '../db/event-row'

const WIDTH = EVENT_COLUMNS.length
/** Stands for `words[0]`, which is null. */
const NULL = ~0

/**
 * Rows on their way from one thread to another, with each distinct text once. A cell that is not
 * negative is a number, and any other is `~n` for `words[n]`. A cause takes the place of an id.
 */
export interface PackedRows {
  cells: Float64Array<ArrayBuffer>
  words: (string | null)[]
}

export class RowPacker {
  readonly packed: PackedRows
  private readonly codes = new Map<string, number>()
  private count = 0

  constructor(rows: number) {
    this.packed = { cells: new Float64Array(rows * WIDTH).fill(NULL), words: [null] }
  }

  add(row: EventRow | [Cause]): void {
    const { cells } = this.packed
    const first = this.count++ * WIDTH
    for (let at = widthOf(row) - 1; at >= 0; at--) {
      const cell = row[at] ?? null
      if (cell !== null) cells[first + at] = typeof cell === 'number' ? cell : this.codeOf(cell)
    }
  }

  private codeOf(word: string): number {
    let code = this.codes.get(word)
    if (code === undefined) this.codes.set(word, (code = ~(this.packed.words.push(word) - 1)))
    return code
  }
}

export function unpackRows({ cells, words }: PackedRows): (EventRow | Cause)[] {
  const rows: unknown[] = []
  for (let first = 0; first < cells.length; first += WIDTH) {
    const row = Array<unknown>(WIDTH)
    for (let at = 0; at < WIDTH; at++) {
      const cell = cells[first + at]!
      row[at] = cell >= 0 ? cell : words[~cell]
    }
    rows.push(typeof row[0] === 'string' ? row[0] : row)
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- packed by this build's own thread
  return rows as (EventRow | Cause)[]
}
