import { isShortIdOf } from '#shared/events/short-ids'
import { UserError } from '#shared/util/errors'

interface Findable {
  id: string
  nickname?: string | null
  hasPassedNickname?: number
}

/** The one agent meant by its id, a start of its id, its short id or its nickname. */
export function findAgent<Agent extends Findable>(
  agents: Agent[],
  typed: string,
): Agent | undefined {
  const exact = agents.find(({ id }) => id === typed)
  const named = agents.filter(({ nickname }) => nickname === typed)
  // Earlier sessions of a process still show its nickname, but the latest one answers to it.
  const holders = named.filter(({ hasPassedNickname }) => !hasPassedNickname)
  // A nickname such as "db" may be the start of an id by chance.
  const isMeant = (agent: Agent) =>
    named.length > 0
      ? (holders.length > 0 ? holders : named).includes(agent)
      : agent.id.startsWith(typed)
  const matches = agents.filter(
    (agent) => typed !== '' && (isShortIdOf(agent.id, typed) || isMeant(agent)),
  )
  if (exact || matches.length <= 1) return exact ?? matches[0]
  const examples = matches
    .slice(0, 5)
    .map(({ id }) => id)
    .join(', ')
  throw new UserError(
    `"${typed}" could be any of ${matches.length} agents: ${examples}. Type more of the id.`,
  )
}
