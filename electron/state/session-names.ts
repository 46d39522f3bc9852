import { AGENT_NAMES, type AgentKind } from '#shared/agents/kinds'
import { agentName } from '#shared/events/agent-name'
import { shortIdsAmong } from '#shared/events/short-ids'
import { idsOfSessionFiles } from './session-files'
import { Sessions } from './sessions'

/** An agent's name from the guard's files alone, so without its nickname. */
export function sessionName(home: string, id: string, kind?: AgentKind): string {
  const shortId = shortIdsAmong([id, ...idsOfSessionFiles(home)])(id)
  const session = new Sessions(home).get(id)
  if (session)
    return agentName({ ...session, tool: AGENT_NAMES[session.tool], nickname: null, shortId })
  return kind ? `${AGENT_NAMES[kind]} · ${shortId}` : shortId
}
