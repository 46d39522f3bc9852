import { inCommonSpelling, phaseByShape } from '#shared/agents/foreign-payload'
import type { HookEvent } from '#shared/agents/hook-event'
import { AGENT_KINDS, AGENTS, type AgentKind, type HookPhase } from '#shared/agents/kinds'
import type { Environment, Payload } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import { eventNameIn } from '#shared/agents/hook-helpers'

export function phaseNamed(kind: AgentKind, name: string | null | undefined): HookPhase | null {
  const { events, otherEvents = {} } = AGENTS[kind].hook
  const known = name && [events, otherEvents].find((list) => Object.hasOwn(list, name))
  return known ? known[name]! : null
}

/** The agent that really sent a payload to the hook that was installed for `installed`. */
export function senderOf(installed: AgentKind, payload: Payload): AgentKind {
  // An agent that copies another's payloads is listed after it.
  const borrower = AGENT_KINDS.findLast((kind) => {
    const { borrows } = AGENTS[kind].hook
    return borrows?.from.includes(installed) && borrows.isSender(payload)
  })
  return borrower ?? installed
}

/** `registeredAs` is the event that the installed command was registered for. */
export function readEvent(
  kind: AgentKind,
  payload: Payload,
  registeredAs: string | undefined,
  env: Environment,
): HookEvent {
  const { hook } = AGENTS[kind]
  const name = eventNameIn(payload)
  const named = phaseNamed(kind, name)
  if (named) return hook.read(payload, named, env)

  const common = inCommonSpelling(payload)
  const phase = phaseNamed(kind, registeredAs) ?? phaseByShape(common)
  if (!phase && !name && !registeredAs) throw new UserError('the input names no hook event')
  const event = hook.read(common, phase ?? 'other', env)
  return name === null ? event : { ...event, isForeign: true, canPrompt: false }
}
