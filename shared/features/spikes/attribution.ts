import type { Episode, Observation, Share } from './model'

const MAX_NAMED = 8
/** Less than this part of the busiest agent's count makes an agent a bystander. */
const CULPRIT_SHARE = 0.5

function shares(names: (string | null)[]): Share[] {
  const counts = new Map<string, number>()
  for (const name of names) if (name !== null) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts]
    .map(([name, count]) => ({ name, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_NAMED)
}

function nounFor(observations: Observation[]): string {
  if (observations.every(({ rule }) => rule === null)) return 'tool calls'
  if (observations.every(({ kind }) => kind === 'leak')) return 'leaks'
  return observations.every(({ action }) => action === 'block') ? 'blocked calls' : 'violations'
}

/** Who and what is behind these. A culprit alone did more than `usualCount`, which all do together. */
export function attribute(
  observations: Observation[],
  usualCount: number,
): Pick<Episode, 'noun' | 'agents' | 'rules' | 'culprits'> {
  const agents = shares(observations.map(({ agent }) => agent))
  const nameless = observations.filter(({ agent }) => agent === null).length
  const most = Math.max(nameless, agents[0]?.count ?? 0)
  return {
    noun: nounFor(observations),
    agents,
    rules: shares(observations.map(({ rule }) => rule)),
    culprits: agents
      .filter(({ count }) => count >= most * CULPRIT_SHARE && count > usualCount)
      .map(({ name }) => name),
  }
}

/** Where the dense stretch begins that ends with the last of these, which are sorted by time. */
export function onsetOf(observations: Observation[], perMs: number): number {
  const end = observations.at(-1)!.time
  let best = { time: end, excess: 0 }
  observations.forEach(({ time }, at) => {
    const excess = observations.length - at - (end - time) * perMs
    if (excess > best.excess) best = { time, excess }
  })
  return best.time
}
