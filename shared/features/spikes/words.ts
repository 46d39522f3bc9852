import type { SpikeStatus } from './api'
import { shortAgentId } from '#shared/events/short-ids'
import { formatCount } from '#shared/util/plural'
import { MINUTE_MS } from '#shared/util/time'
import type { Episode, Share } from './model'

const MAX_LISTED = 3

const roughly = (count: number) =>
  count < 0.5 ? 'less than 1' : `about ${formatCount(Math.round(count))}`
const minutesOf = ({ start, end }: Episode) => Math.max(1, Math.round((end - start) / MINUTE_MS))

/** The usual count for as long as the episode lasted. */
export function expectedIn(episode: Episode): number {
  return Math.round(episode.usual * minutesOf(episode) * 100) / 100
}

function listed(label: string, shares: Share[], nameOf = (name: string) => name): string[] {
  if (shares.length === 0) return []
  const named = shares
    .slice(0, MAX_LISTED)
    .map(({ name, count }) =>
      shares.length > 1 ? `${nameOf(name)} (${formatCount(count)})` : nameOf(name),
    )
  const rest = shares.length > MAX_LISTED ? ' and others' : ''
  return [`${label}${shares.length > 1 ? 's' : ''}: ${named.join(', ')}${rest}.`]
}

function usualInWords(episode: Episode): string {
  if (episode.isLearning) return 'over the limit that holds while Perch is learning'
  const amount = roughly(expectedIn(episode))
  return `usual ${episode.noun === 'tool calls' ? 'for an agent' : 'at this hour'} is ${amount}`
}

/** "214 blocked calls in 5 min; usual at this hour is about 3. Agent: … Rule: …" */
export function inWords(episode: Episode, names: Record<string, string> = {}): string {
  const { observed, noun, agents, rules, culprits } = episode
  const nameOf = (id: string) => (Object.hasOwn(names, id) ? names[id]! : shortAgentId(id))
  const others = culprits.filter((id) => !agents.some(({ name }) => name === id))
  return [
    `${formatCount(observed)} ${noun} in ${formatCount(minutesOf(episode))} min; ${usualInWords(episode)}.`,
    ...listed('Agent', agents, nameOf),
    ...listed('Rule', rules),
    ...(others.length > 0 ? [`Also: ${others.slice(0, MAX_LISTED).map(nameOf).join(', ')}.`] : []),
  ].join(' ')
}

/** What has been learned, as labels and values. */
export function usualRates({ violationsPerHour, callsPerMinute }: SpikeStatus): [string, string][] {
  const rate = (value: number | null, unit: string) =>
    value === null ? 'Learning' : `Usually ${roughly(value)} ${unit}`
  return [
    ['Violations and leaks at this hour', rate(violationsPerHour, 'an hour')],
    ['Tool calls of a working agent', rate(callsPerMinute, 'a minute')],
  ]
}
