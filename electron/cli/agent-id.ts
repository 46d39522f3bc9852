import { shortAgentId } from '#shared/events/agent-name'
import { UserError } from '#shared/util/errors'

/** The one agent meant by its id, a start of its id, its short id or its nickname. */
export function findAgent<Agent extends { id: string; nickname?: string | null }>(
  agents: Agent[],
  typed: string,
): Agent | undefined {
  const exact = agents.find(({ id }) => id === typed)
  // A nickname such as "db" may be the start of an id by chance.
  const isNickname = agents.some(({ nickname }) => nickname === typed)
  const matches = agents.filter(
    ({ id, nickname }) =>
      typed !== '' &&
      (shortAgentId(id) === typed || (isNickname ? nickname === typed : id.startsWith(typed))),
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
