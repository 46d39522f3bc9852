import type { Found } from '../model'
import { fromUtf8, type Decoded } from './decoded'

/** Keeps a rule from reading one part as the context of the next. */
const BETWEEN = '\n\0----\0\n'

/** What `find` sees in decoded parts, with spans in the encoded text. All parts take one call. */
export function findDecoded(parts: Decoded[], find: (text: string) => Found[]): Found[] {
  if (parts.length === 0) return []
  const found: Found[] = []
  const hits = find(parts.map(({ text }) => text).join(BETWEEN)).sort((a, b) => a.start - b.start)
  let index = 0
  let offset = 0
  let previous = { decodedEnd: 0, end: 0 }
  for (const hit of hits) {
    while (index + 1 < parts.length && hit.start >= offset + parts[index]!.text.length)
      offset += parts[index++]!.text.length + BETWEEN.length
    const part = parts[index]!
    const from = Math.max(hit.start - offset, 0)
    const to = Math.min(hit.end - offset, part.text.length)
    if (to <= from) continue
    const [first, end] = part.source(from, to)
    // Neighbours can share a group of base64 symbols, and must not be taken for one value.
    const isNeighbour = hit.start >= previous.decodedEnd && previous.end < end
    const start = isNeighbour ? Math.max(first, previous.end) : first
    found.push({ ...hit, start, end, value: fromUtf8(hit.value) })
    previous = { decodedEnd: hit.end, end }
  }
  return found
}
