import { AGENTS, type AgentKind, type HookPhase } from '#shared/agents/kinds'
import type { Payload } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import { nonEmptyString } from '#shared/util/records'

export function phaseNamed(kind: AgentKind, name: string): HookPhase {
  const { events } = AGENTS[kind].hook
  return Object.hasOwn(events, name) ? events[name]! : 'other'
}

export function phaseOf(
  kind: AgentKind,
  payload: Payload,
  registeredAs: string | undefined,
): HookPhase {
  const name = nonEmptyString(payload.hook_event_name) ?? registeredAs
  if (name) return phaseNamed(kind, name)
  if ('tool_response' in payload || 'tool_result' in payload) return 'result'
  if ('tool_name' in payload || 'tool_input' in payload) return 'call'
  throw new UserError('the input names no hook event')
}
