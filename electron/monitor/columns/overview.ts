import type { Lane, Overview } from '#shared/api/events'
import { bySeverity, EVENT_KINDS, SEVERITIES } from '#shared/events/vocabulary'
import { ACKNOWLEDGED, BLOCKED, isOpenAlert, KIND_BITS, KIND_SHIFT, SEVERITY_BITS } from './block'
import type { Selection } from './selection'
import { timeAxis, type TimeAxis } from './time-axis'

const MAX_RULES = 20
const MAX_LANES = 20
const RANKS = SEVERITIES.length
const LEAK = EVENT_KINDS.indexOf('leak')

/** An event stamped in the future counts in the last bucket, so that the bars add up. */
function bucketOf(time: number, { start, bucketMs, size }: TimeAxis): number {
  return Math.min(size - 1, Math.floor((time - start) / bucketMs))
}

function tally(selection: Selection, axis: TimeAxis) {
  const words = selection.index.dictionary.words.length
  const cells = new Uint32Array(axis.size * RANKS)
  const byFlags = new Uint32Array(ACKNOWLEDGED << 1)
  const ruleCounts = new Uint32Array(words)
  const ruleWorst = new Uint8Array(words).fill(RANKS - 1)
  const agentLatest = new Float64Array(words).fill(-1)
  const agentAlerts = new Uint32Array(words)
  for (const block of selection.blocks) {
    const matches = selection.matchesIn(block)
    for (let n = 0; n < matches.length; n++) {
      const at = matches[n]!
      const flags = block.flags[at]!
      const rank = flags & SEVERITY_BITS
      const time = block.time[at]!
      const rule = block.rule[at]!
      const agent = block.agent[at]!
      cells[bucketOf(time, axis) * RANKS + rank]!++
      byFlags[flags]!++
      ruleCounts[rule]!++
      if (rank < ruleWorst[rule]!) ruleWorst[rule] = rank
      if (time > agentLatest[agent]!) agentLatest[agent] = time
      if (isOpenAlert(flags)) agentAlerts[agent]!++
    }
  }
  return { cells, byFlags, ruleCounts, ruleWorst, agentLatest, agentAlerts }
}

function fillLanes(selection: Selection, axis: TimeAxis, agents: number[]): Lane[] {
  const { words } = selection.index.dictionary
  const laneOf = new Int8Array(words.length).fill(-1)
  const lanes = agents.map((agent, lane): Lane => {
    laneOf[agent] = lane
    const filled = (value: number) => Array.from({ length: axis.size }, () => value)
    return {
      agent: words[agent]!,
      count: 0,
      openAlerts: 0,
      counts: filled(0),
      worst: filled(RANKS - 1),
    }
  })
  for (const block of selection.blocks) {
    const matches = selection.matchesIn(block)
    for (let n = 0; n < matches.length; n++) {
      const at = matches[n]!
      const number = laneOf[block.agent[at]!]!
      if (number < 0) continue
      const lane = lanes[number]!
      const flags = block.flags[at]!
      const bucket = bucketOf(block.time[at]!, axis)
      lane.count++
      lane.counts[bucket]!++
      lane.worst[bucket] = Math.min(lane.worst[bucket]!, flags & SEVERITY_BITS)
      if (isOpenAlert(flags)) lane.openAlerts++
    }
  }
  return lanes
}

/** Everything that the Live screen draws above its feed. */
export function overviewOf(
  selection: Selection,
  now: number,
  utcOffsetMinutes: number,
): Omit<Overview, 'agentNames'> {
  const { words } = selection.index.dictionary
  const to = selection.filter.to ?? now + 1
  const oldest = Math.min(to - 900_000, ...selection.blocks.map((block) => block.oldest))
  const axis = timeAxis(selection.filter.from ?? oldest, to, utcOffsetMinutes)
  const { cells, byFlags, ruleCounts, ruleWorst, agentLatest, agentAlerts } = tally(selection, axis)

  const countWhere = (test: (flags: number) => boolean) =>
    byFlags.reduce((sum, count, flags) => (test(flags) ? sum + count : sum), 0)
  const codes = [...words.keys()]
  const needsPerson = (agent: number) => Math.sign(agentAlerts[agent]!)
  // By bucket rather than by time, so that lanes do not trade places with every new event.
  const recency = (agent: number) => bucketOf(agentLatest[agent]!, axis)
  const agents = codes
    .filter((agent) => agentLatest[agent]! >= 0)
    .sort((a, b) => needsPerson(b) - needsPerson(a) || recency(b) - recency(a) || b - a)

  return {
    start: axis.start,
    bucketMs: axis.bucketMs,
    buckets: Array.from({ length: axis.size }, (_, bucket) =>
      bySeverity((rank) => cells[bucket * RANKS + rank]!),
    ),
    total: countWhere(() => true),
    unacknowledged: countWhere((flags) => !(flags & ACKNOWLEDGED)),
    openAlerts: countWhere(isOpenAlert),
    blocked: countWhere((flags) => (flags & BLOCKED) !== 0),
    leaks: countWhere((flags) => ((flags >> KIND_SHIFT) & KIND_BITS) === LEAK),
    bySeverity: bySeverity((rank) => countWhere((flags) => (flags & SEVERITY_BITS) === rank)),
    agentCount: agents.filter((agent) => agent !== 0).length,
    rules: codes
      .filter((rule) => ruleCounts[rule]! > 0)
      .sort((a, b) => ruleCounts[b]! - ruleCounts[a]!)
      .slice(0, MAX_RULES)
      .map((rule) => ({
        rule: words[rule]!,
        count: ruleCounts[rule]!,
        worst: SEVERITIES[ruleWorst[rule]!]!,
      })),
    lanes: fillLanes(selection, axis, agents.slice(0, MAX_LANES)),
  }
}
