import type { Lane, Overview } from '#shared/api/events'
import { EVENT_KINDS } from '#shared/events/vocabulary'
import { bySeverity, SEVERITIES } from '#shared/util/severity'
import {
  ACKNOWLEDGED,
  BLOCKED,
  FLAG_VALUES,
  isMinor,
  isOpenAlert,
  KIND_BITS,
  KIND_SHIFT,
  SEVERITY_BITS,
} from '../db/block'
import type { Block } from '../db/block'
import type { Selection } from './selection'
import { timeAxis, type TimeAxis } from './time-axis'

const MAX_RULES = 20
const MAX_LANES = 20
const RANKS = SEVERITIES.length
const LEAK = EVENT_KINDS.indexOf('leak')

/** An event from a clock that is a little ahead counts in the last bucket, so that the bars add up. */
function bucketOf(time: number, { start, bucketMs, size }: TimeAxis): number {
  return Math.max(0, Math.min(size - 1, (time - start) / bucketMs)) | 0
}

interface Counters {
  byBucketAndFlags: Uint32Array
  byRule: Uint32Array
  /** For each value of the flags, 1 if such an event counts in `byRule`. */
  ruleWeights: Uint8Array
  agentLatest: Int32Array
  agentAlerts: Uint32Array
}

/** The hot loop, in a function of its own so that it stays optimised. Writes cost it the most. */
function tallyBlock(block: Block, matches: Uint16Array, axis: TimeAxis, counters: Counters): void {
  const { flags, time, rule, agent } = block
  const { byBucketAndFlags, byRule, ruleWeights, agentLatest, agentAlerts } = counters
  const oldestBucket = bucketOf(block.oldest, axis)
  const isOneBucket = oldestBucket === bucketOf(block.newest, axis)
  for (let n = 0; n < matches.length; n++) {
    const at = matches[n]!
    const bits = flags[at]!
    const who = agent[at]!
    const cause = rule[at]!
    const bucket = isOneBucket ? oldestBucket : bucketOf(time[at]!, axis)
    if (bucket > agentLatest[who]!) agentLatest[who] = bucket
    if (isOpenAlert(bits)) agentAlerts[who]!++
    byBucketAndFlags[bucket * FLAG_VALUES + bits]!++
    byRule[cause * RANKS + (bits & SEVERITY_BITS)]! += ruleWeights[bits]!
  }
}

function tally(selection: Selection, axis: TimeAxis, importantRulesOnly: boolean) {
  const words = selection.index.dictionary.words.length
  const counters = {
    byBucketAndFlags: new Uint32Array(axis.size * FLAG_VALUES),
    byRule: new Uint32Array(words * RANKS),
    ruleWeights: new Uint8Array(FLAG_VALUES).map(
      (_, flags) => +!(importantRulesOnly && isMinor(flags)),
    ),
    agentLatest: new Int32Array(words).fill(-1),
    agentAlerts: new Uint32Array(words),
  }
  for (const block of selection.blocks)
    tallyBlock(block, selection.matchesIn(block), axis, counters)

  const cells = new Uint32Array(axis.size * RANKS)
  const byFlags = new Uint32Array(FLAG_VALUES)
  counters.byBucketAndFlags.forEach((count, at) => {
    if (count === 0) return
    cells[Math.floor(at / FLAG_VALUES) * RANKS + (at & SEVERITY_BITS)]! += count
    byFlags[at % FLAG_VALUES]! += count
  })
  return { ...counters, cells, byFlags }
}

function fillLanes(
  selection: Selection,
  axis: TimeAxis,
  agents: number[],
  alerts: Uint32Array,
): Lane[] {
  const { words } = selection.index.dictionary
  const inLanes = selection.narrowed({ agents: agents.map((agent) => words[agent]!) })
  const laneOf = new Uint8Array(words.length)
  agents.forEach((agent, lane) => (laneOf[agent] = lane))
  const counts = new Uint32Array(agents.length * axis.size)
  const worst = new Uint8Array(counts.length).fill(RANKS - 1)
  const add = ({ flags, time, agent }: Block, matches: Uint16Array) => {
    for (let n = 0; n < matches.length; n++) {
      const at = matches[n]!
      const cell = laneOf[agent[at]!]! * axis.size + bucketOf(time[at]!, axis)
      counts[cell]!++
      worst[cell] = Math.min(worst[cell]!, flags[at]! & SEVERITY_BITS)
    }
  }
  for (const block of inLanes.blocks) add(block, inLanes.matchesIn(block))

  return agents.map((agent, lane) => {
    const row = (cells: Uint8Array | Uint32Array) =>
      Array.from(cells.subarray(lane * axis.size, (lane + 1) * axis.size))
    const count = row(counts).reduce((sum, cell) => sum + cell, 0)
    return {
      agent: words[agent]!,
      count,
      openAlerts: alerts[agent]!,
      counts: row(counts),
      worst: row(worst),
    }
  })
}

/** Everything that the Live screen draws above its feed. */
export function overviewOf(
  selection: Selection,
  now: number,
  utcOffsetMinutes: number,
  importantRulesOnly = false,
): Omit<Overview, 'agentNames'> {
  const { words } = selection.index.dictionary
  const to = selection.filter.to ?? now + 1
  const oldest = Math.min(to - 900_000, ...selection.blocks.map((block) => block.oldest))
  const axis = timeAxis(selection.filter.from ?? oldest, to, utcOffsetMinutes)
  const { cells, byFlags, byRule, agentLatest, agentAlerts } = tally(
    selection,
    axis,
    importantRulesOnly,
  )

  const countWhere = (test: (flags: number) => boolean) =>
    byFlags.reduce((sum, count, flags) => (test(flags) ? sum + count : sum), 0)
  const codes = [...words.keys()]
  const needsPerson = (agent: number) => Math.sign(agentAlerts[agent]!)
  // By bucket rather than by time, so that lanes do not trade places with every new event.
  const agents = codes
    .filter((agent) => agentLatest[agent]! >= 0)
    .sort((a, b) => needsPerson(b) - needsPerson(a) || agentLatest[b]! - agentLatest[a]! || b - a)

  return {
    start: axis.start,
    bucketMs: axis.bucketMs,
    buckets: Array.from({ length: axis.size }, (_, bucket) =>
      bySeverity((rank) => cells[bucket * RANKS + rank]!),
    ),
    total: countWhere(() => true),
    minor: countWhere(isMinor),
    unacknowledged: countWhere((flags) => !(flags & ACKNOWLEDGED)),
    openAlerts: countWhere(isOpenAlert),
    blocked: countWhere((flags) => (flags & BLOCKED) !== 0),
    leaks: countWhere((flags) => ((flags >> KIND_SHIFT) & KIND_BITS) === LEAK),
    bySeverity: bySeverity((rank) => countWhere((flags) => (flags & SEVERITY_BITS) === rank)),
    agentCount: agents.filter((agent) => agent !== 0).length,
    rules: words
      .map((rule, code) => {
        const counts = byRule.subarray(code * RANKS, (code + 1) * RANKS)
        return {
          rule,
          count: counts.reduce((sum, count) => sum + count),
          worst: SEVERITIES[counts.findIndex(Boolean)]!,
        }
      })
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_RULES),
    lanes: fillLanes(selection, axis, agents.slice(0, MAX_LANES), agentAlerts),
  }
}
