import type { EventFilter } from '#shared/api/events'
import { EVENT_KINDS } from '#shared/events/vocabulary'
import { SEVERITIES } from '#shared/util/severity'
import { readProjectKey } from '#shared/events/machines'
import {
  ACKNOWLEDGED,
  ALERT,
  BLOCK_SIZE,
  FLAG_VALUES,
  isMinor,
  KIND_BITS,
  KIND_SHIFT,
  PRESENT,
  SEVERITY_BITS,
} from '../db/block'
import type { Block, Dictionary } from '../db/block'
import type { EventIndex } from './event-index'
import { searchWords } from '#shared/util/search-words'
import { TextFilter } from './text-filter'
import { isInside } from '#shared/util/paths'
import { filePaths } from './file-paths'

/** For each value that `flags` can have, 1 if the filter lets it through. */
function flagTable(filter: EventFilter): Uint8Array {
  const { severities, kinds, alertsOnly, importantOnly, acknowledged } = filter
  const allows = <Name>(chosen: Name[] | undefined, name: Name | undefined) =>
    !chosen?.length || (name !== undefined && chosen.includes(name))
  return new Uint8Array(FLAG_VALUES).map((_, flags) =>
    Number(
      (flags & PRESENT) !== 0 &&
        (!alertsOnly || (flags & ALERT) !== 0) &&
        !(importantOnly && isMinor(flags)) &&
        acknowledged !== ((flags & ACKNOWLEDGED) === 0) &&
        allows(severities, SEVERITIES[flags & SEVERITY_BITS]) &&
        allows(kinds, EVENT_KINDS[(flags >> KIND_SHIFT) & KIND_BITS]),
    ),
  )
}

// These loops write each position and then decide whether to keep it, which needs no branch.

function keepListed(
  positions: Uint16Array,
  count: number,
  codes: Uint32Array,
  table: Uint8Array,
): number {
  let kept = 0
  for (let n = 0; n < count; n++) kept += table[codes[(positions[kept] = positions[n]!)]!]!
  return kept
}

function keepBetween(
  positions: Uint16Array,
  count: number,
  values: Float64Array,
  from: number,
  to: number,
): number {
  let kept = 0
  for (let n = 0; n < count; n++) {
    const value = values[(positions[kept] = positions[n]!)]!
    kept += +(value >= from) & +(value < to)
  }
  return kept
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

/** The index knows an event's machine by its project. */
function projectTable(
  dictionary: Dictionary,
  { projects, machines }: EventFilter,
): Uint8Array | null {
  const table = codeTable(dictionary, projects)
  if (!machines?.length) return table
  return Uint8Array.from(dictionary.words, (word, code) =>
    machines.includes(readProjectKey(word).machine) ? (table?.[code] ?? 1) : 0,
  )
}

function fileTable(index: EventIndex, sources: string[] | undefined): Uint8Array | null {
  if (!sources?.length) return null
  return Uint8Array.from(
    filePaths(index),
    (path) => +sources.some((source) => isInside(path, source)),
  )
}

/** The events that pass a filter. */
export class Selection {
  /** The blocks that can hold a match, latest events first. */
  readonly blocks: Block[]
  private readonly from: number
  private readonly to: number
  private readonly flags: Uint8Array
  private readonly rules: Uint8Array | null
  private readonly agents: Uint8Array | null
  private readonly projects: Uint8Array | null
  private readonly files: Uint8Array | null
  private readonly text: TextFilter | null
  private readonly positions = new Uint16Array(BLOCK_SIZE)

  constructor(
    readonly index: EventIndex,
    readonly filter: EventFilter,
  ) {
    this.from = filter.from ?? -Infinity
    this.to = filter.to ?? Infinity
    this.flags = flagTable(filter)
    this.rules = codeTable(index.dictionary, filter.rules)
    this.agents = codeTable(index.dictionary, filter.agents)
    this.projects = projectTable(index.dictionary, filter)
    this.files = fileTable(index, filter.sources)
    const terms = [...new Set(searchWords(filter.search ?? ''))]
    this.text = terms.length > 0 ? new TextFilter(index, terms) : null
    this.blocks = index.blocks
      .filter((block) => block.newest >= this.from && block.oldest < this.to)
      .sort((a, b) => b.newest - a.newest || b.firstId - a.firstId)
  }

  narrowed(filter: EventFilter): Selection {
    return new Selection(this.index, { ...this.filter, ...filter })
  }

  /** Where in `block` the matches are, highest id first. The next call reuses the array. */
  matchesIn(block: Block): Uint16Array {
    const { from, to, flags, rules, agents, projects, files, text, positions } = this
    const { afterId = 0, upToId = Infinity, group } = this.filter
    const first = Math.max(0, afterId + 1 - block.firstId) | 0
    const last = Math.max(-1, Math.min(BLOCK_SIZE - 1, upToId - block.firstId)) | 0
    const blockFlags = block.flags
    let count = 0
    for (let at = last; at >= first; at--) count += flags[blockFlags[(positions[count] = at)]!]!
    if (group !== undefined) count = keepBetween(positions, count, block.group, group, group + 1)
    if (agents) count = keepListed(positions, count, block.agent, agents)
    if (rules) count = keepListed(positions, count, block.rule, rules)
    if (projects) count = keepListed(positions, count, block.project, projects)
    if (files) count = keepListed(positions, count, block.file, files)
    if (block.oldest < from || block.newest >= to)
      count = keepBetween(positions, count, block.time, from, to)
    if (text && count > 0) count = text.keep(positions, count, block)
    return positions.subarray(0, count)
  }

  count(): number {
    return this.blocks.reduce((sum, block) => sum + this.matchesIn(block).length, 0)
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
