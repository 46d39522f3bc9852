import type { Selection } from './selection'

export interface Place {
  time: number
  id: number
}

export interface Ranked extends Place {
  key: number
}

const newestFirst = (a: Place, b: Place) => b.time - a.time || b.id - a.id
const isBefore = (time: number, id: number, place: Place) =>
  time < place.time || (time === place.time && id < place.id)

interface Options {
  limit: number
  /** Keep only the newest event of each feed group. */
  onePerGroup?: boolean
  /** Start after this event, for the next page. */
  after?: Place
}

/** The newest matches, found without sorting them all. */
export function newest(selection: Selection, options: Options): Ranked[] {
  const { limit, onePerGroup, after: last } = options
  // A caller knows an event's own time, which is not always the one that it is listed by.
  const after = last && { id: last.id, time: selection.index.timeOf(last.id) ?? last.time }
  let best = new Map<number, Ranked>()
  let cutOff: Place = { time: -Infinity, id: 0 }
  const ranking = () => [...best.values()].sort(newestFirst).slice(0, limit)

  for (const block of selection.blocks) {
    if (block.newest < cutOff.time) break
    if (after && block.oldest > after.time) continue
    const matches = selection.matchesIn(block)
    for (let n = 0; n < matches.length; n++) {
      const at = matches[n]!
      const time = block.time[at]!
      const id = block.firstId + at
      if (isBefore(time, id, cutOff) || (after && !isBefore(time, id, after))) continue
      const key = onePerGroup ? block.group[at]! : id
      const rival = best.get(key)
      if (!rival || !isBefore(time, id, rival)) best.set(key, { key, time, id })
    }
    if (best.size >= 2 * limit || (best.size >= limit && cutOff.id === 0)) {
      const kept = ranking()
      best = new Map(kept.map((entry) => [entry.key, entry]))
      cutOff = kept.at(-1)!
    }
  }
  return ranking()
}

/** Every match, newest first, a page of ids at a time. */
export function* pagesOfIds(selection: Selection, limit = Infinity): Generator<number[]> {
  let after: Place | undefined
  for (let left = limit; left > 0;) {
    const page = newest(selection, { limit: Math.min(left, 5000), after })
    if (page.length === 0) return
    yield page.map(({ id }) => id)
    left -= page.length
    after = page.at(-1)
  }
}
