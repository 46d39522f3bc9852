import type { Found } from '#shared/detection/model'

export type Hit = Found & { line: number }

/** In characters. The margin is the longest value, with its context, that an edge cannot cut. */
const SIZES = { step: 1 << 20, margin: 1 << 16 }
const LONGEST_HEADING = 4000

/**
 * Scans a text of any length through a sliding window. A value belongs to the one step in which
 * it starts, and each step sees a margin on both sides, so an edge neither hides nor repeats one.
 * Every step also sees the first line, which in a table names the columns.
 */
export async function* hitsIn(
  pieces: AsyncIterable<string> | Iterable<string>,
  find: (text: string) => Found[],
  { step, margin } = SIZES,
): AsyncGenerator<Hit[]> {
  let text = ''
  let from = 0
  let line = 1
  let lineEnd: string | undefined
  let heading: string | undefined

  function scanTo(to: number): Hit[] {
    const mark = (lineEnd ??= text.includes('\r') && !text.includes('\n') ? '\r' : '\n')
    let next = text.indexOf(mark, from)
    const lineAt = (place: number) => {
      for (; next >= 0 && next < place; next = text.indexOf(mark, next + 1)) line++
      return line
    }
    const lead = heading ?? ''
    heading ??= text.slice(0, text.slice(0, LONGEST_HEADING).indexOf(mark) + 1)
    const hits = find(lead + text)
      .map((found) => ({
        ...found,
        start: found.start - lead.length,
        end: found.end - lead.length,
      }))
      .filter(({ start }) => start >= from && start < to)
      .map((found) => ({ ...found, line: lineAt(found.start) }))
    if (to < text.length) lineAt(to)
    from = Math.min(to, margin)
    text = text.slice(to - from)
    return hits
  }

  try {
    for await (const piece of pieces) {
      text += piece
      if (text.length >= from + step + margin) yield scanTo(text.length - margin)
    }
  } catch (error) {
    // What was read before a failure still counts.
    if (text) yield scanTo(text.length)
    throw error
  }
  yield scanTo(text.length)
}
