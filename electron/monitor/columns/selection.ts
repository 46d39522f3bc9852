import type { EventFilter } from '#shared/api/events'
import { EVENT_KINDS, SEVERITIES } from '#shared/events/vocabulary'
import {
  ACKNOWLEDGED,
  ALERT,
  BLOCK_SIZE,
  KIND_BITS,
  KIND_SHIFT,
  PRESENT,
  SEVERITY_BITS,
} from './block'
import type { Block, Dictionary } from './block'
import type { EventIndex } from './event-index'

function bitsFor<Name>(all: readonly Name[], chosen: readonly Name[] | undefined): number {
  return chosen?.length ? chosen.reduce((bits, name) => bits | (1 << all.indexOf(name)), 0) : -1
}

function codeTable(dictionary: Dictionary, words: string[] | undefined): Uint8Array | null {
  if (!words?.length) return null
  const table = new Uint8Array(dictionary.words.length)
  for (const word of words) {
    const code = dictionary.find(word)
    if (code !== undefined) table[code] = 1
  }
  return table
}

/** The events that pass a filter. */
export class Selection {
  /** The blocks that can hold a match, latest events first. */
  readonly blocks: Block[]
  private readonly from: number
  private readonly to: number
  private readonly severities: number
  private readonly kinds: number
  private readonly rules: Uint8Array | null
  private readonly agents: Uint8Array | null
  private readonly flagMask: number
  private readonly flagValue: number
  private readonly positions = new Uint16Array(BLOCK_SIZE)

  constructor(
    readonly index: EventIndex,
    readonly filter: EventFilter,
  ) {
    this.from = filter.from ?? -Infinity
    this.to = filter.to ?? Infinity
    this.severities = bitsFor(SEVERITIES, filter.severities)
    this.kinds = bitsFor(EVENT_KINDS, filter.kinds)
    this.rules = codeTable(index.dictionary, filter.rules)
    this.agents = codeTable(index.dictionary, filter.agents)
    const required = PRESENT | (filter.alertsOnly ? ALERT : 0)
    this.flagMask = required | (filter.acknowledged === undefined ? 0 : ACKNOWLEDGED)
    this.flagValue = required | (filter.acknowledged ? ACKNOWLEDGED : 0)
    this.blocks = index.blocks
      .filter((block) => block.newest >= this.from && block.oldest < this.to)
      .sort((a, b) => b.newest - a.newest || b.firstId - a.firstId)
  }

  /** Where in `block` the matches are, highest id first. The next call reuses the array. */
  matchesIn(block: Block): Uint16Array {
    const { from, to, severities, kinds, rules, agents, flagMask, flagValue, positions } = this
    const { afterId = 0, upToId = Infinity, group } = this.filter
    const first = Math.max(0, afterId + 1 - block.firstId)
    let count = 0
    for (let at = Math.min(BLOCK_SIZE - 1, upToId - block.firstId); at >= first; at--) {
      const flags = block.flags[at]!
      if ((flags & flagMask) !== flagValue) continue
      const time = block.time[at]!
      if (time < from || time >= to) continue
      if (!((severities >> (flags & SEVERITY_BITS)) & 1)) continue
      if (!((kinds >> ((flags >> KIND_SHIFT) & KIND_BITS)) & 1)) continue
      if (rules && !rules[block.rule[at]!]) continue
      if (agents && !agents[block.agent[at]!]) continue
      if (group !== undefined && block.group[at] !== group) continue
      positions[count++] = at
    }
    return positions.subarray(0, count)
  }

  extent(): { count: number; oldest: number | null; newest: number | null } {
    let count = 0
    let oldest = Infinity
    let newest = -Infinity
    for (const block of this.blocks) {
      const matches = this.matchesIn(block)
      count += matches.length
      for (let n = 0; n < matches.length; n++) {
        const time = block.time[matches[n]!]!
        if (time < oldest) oldest = time
        if (time > newest) newest = time
      }
    }
    return count === 0 ? { count, oldest: null, newest: null } : { count, oldest, newest }
  }

  ids(): number[] {
    const ids: number[] = []
    for (const block of this.blocks)
      for (const at of this.matchesIn(block)) ids.push(block.firstId + at)
    return ids.reverse()
  }
}
