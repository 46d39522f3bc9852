import { inCommonSpelling, phaseByShape } from '#shared/agents/foreign-payload'
import type { HookEvent } from '#shared/agents/hook-event'
import { AGENTS, type AgentKind, type HookPhase } from '#shared/agents/kinds'
import type { Environment, Payload } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import { nonEmptyString } from '#shared/util/records'

export function phaseNamed(kind: AgentKind, name: string | null | undefined): HookPhase | null {
  const { events } = AGENTS[kind].hook
  return name && Object.hasOwn(events, name) ? events[name]! : null
}

/** `registeredAs` is the event that the installed command was registered for. */
export function readEvent(
  kind: AgentKind,
  payload: Payload,
  registeredAs: string | undefined,
  env: Environment,
): HookEvent {
  const { hook } = AGENTS[kind]
  const name = nonEmptyString(payload.hook_event_name)
  const named = phaseNamed(kind, name)
  const isForeign = (name !== null && named === null) || hook.isForeign?.(payload) === true
  if (named && !isForeign) return hook.read(payload, named, env)

  const common = inCommonSpelling(payload)
  const phase = named ?? phaseNamed(kind, registeredAs) ?? phaseByShape(common)
  if (!phase && !name && !registeredAs) throw new UserError('the input names no hook event')
  const event = hook.read(common, phase ?? 'other', env)
  return isForeign ? { ...event, isForeign, canPrompt: false } : event
}
