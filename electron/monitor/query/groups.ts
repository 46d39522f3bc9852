import { HOUR_MS } from '#shared/util/time'
import { ACKNOWLEDGED, isOpenAlert } from '../db/block'
import { newest } from './newest'
import type { Selection } from './selection'

export interface Group {
  key: number
  latestId: number
  count: number
  unacknowledged: number
  openAlerts: number
}

const SIEVE_BITS = 0xffff

/** The `limit` groups of repeats with the latest events, each with its counts. */
export function newestGroups(selection: Selection, limit: number): Group[] {
  const leaders = newest(selection, { limit, onePerGroup: true })
  const groups = new Map<number, Group>()
  // Looking up a 52-bit key is slow, and most events belong to none of these groups.
  const sieve = new Uint8Array(SIEVE_BITS + 1)
  for (const { key, id } of leaders) {
    groups.set(key, {
      key,
      latestId: id,
      count: 0,
      unacknowledged: 0,
      openAlerts: 0,
    })
    sieve[key & SIEVE_BITS] = 1
  }

  // Repeats share an hour by their own times, which says nothing about when they arrived.
  const reach = selection.index.hasFutureEvents ? Number.MAX_VALUE : HOUR_MS
  const earliest = (leaders.at(-1)?.time ?? Infinity) - reach
  let group: Group | undefined
  for (const block of selection.blocks) {
    if (block.newest < earliest) break
    const matches = selection.matchesIn(block)
    for (let n = 0; n < matches.length; n++) {
      const at = matches[n]!
      const key = block.group[at]!
      if (!sieve[key & SIEVE_BITS]) continue
      if (group?.key !== key) group = groups.get(key)
      if (!group) continue
      const flags = block.flags[at]!
      group.count++
      if (!(flags & ACKNOWLEDGED)) group.unacknowledged++
      if (isOpenAlert(flags)) group.openAlerts++
    }
  }
  return [...groups.values()]
}
