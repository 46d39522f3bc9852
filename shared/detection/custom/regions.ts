import type { Pattern } from './pattern'

/** Keeps a region's edge from passing for the start or the end of the text. */
const PADDING = 4
const NEAR = 32
const SHORT_REACH = 256

/** The parts of a text where a pattern can match. Matching them alone gives what the whole gives. */
export function regionsFor({ clue, reach, crossesLines }: Pattern, text: string): number[][] {
  if (!clue) return [[0, text.length]]
  const regions: [number, number][] = []
  const isByLine = !crossesLines && reach > SHORT_REACH
  clue.lastIndex = 0
  for (let hit; (hit = clue.exec(text));) {
    const at = hit.index
    // Clues up to `next` are not looked at, so the region covers their matches too.
    const next = isByLine ? text.indexOf('\n', at) + 1 || text.length : at + reach
    const start = isByLine ? text.lastIndexOf('\n', at) : at - reach
    const end = Math.min(text.length, (isByLine ? next : next + reach) + PADDING)
    const last = regions.at(-1)
    if (last && start - last[1] < NEAR) last[1] = end
    else regions.push([Math.max(0, start - PADDING), end])
    if (next >= text.length) break
    clue.lastIndex = next
  }
  return regions
}
