import { LISTED_AGENTS } from './list'
import type { AgentProfile } from './profile'

export type AgentKind = keyof typeof LISTED_AGENTS

export const AGENTS: Record<AgentKind, AgentProfile> = LISTED_AGENTS
export const AGENT_PROFILES = Object.values(AGENTS)
export const AGENT_KINDS = Object.keys(AGENTS).filter(isAgentKind)

export function isAgentKind(name: unknown): name is AgentKind {
  return typeof name === 'string' && Object.hasOwn(AGENTS, name)
}

function byAgent<Value>(valueOf: (profile: AgentProfile) => Value): Record<AgentKind, Value> {
  const entries = AGENT_KINDS.map((kind) => [kind, valueOf(AGENTS[kind])])
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- there is an entry for every kind
  return Object.fromEntries(entries) as Record<AgentKind, Value>
}

export const AGENT_NAMES = byAgent(({ name }) => name)
export const NEXT_STEPS = byAgent(({ nextSteps }) => nextSteps)

/** The agent whose install guards this one: itself, unless it reads another's hook file. */
export function hookOwner(kind: AgentKind): AgentKind {
  const { installedWith } = AGENTS[kind]
  return isAgentKind(installedWith) ? installedWith : kind
}

export const INSTALLABLE_KINDS = AGENT_KINDS.filter((kind) => hookOwner(kind) === kind)
export const guardedWith = (owner: AgentKind) =>
  AGENT_KINDS.filter((kind) => hookOwner(kind) === owner)

/** The agent's events in these phases. */
export function eventsIn(kind: AgentKind, ...phases: HookPhase[]): string[] {
  return Object.entries(AGENTS[kind].hook.events)
    .filter(([, phase]) => phases.includes(phase))
    .map(([event]) => event)
}

/** The event that comes before a tool call. Every agent has one. */
export const callEventOf = (kind: AgentKind) => eventsIn(kind, 'call')[0]!

/** The points in an agent's work at which the guard is called. */
export const HOOK_PHASES = [
  'start',
  'prompt',
  'call',
  'permission',
  'result',
  'failure',
  'batch',
  'subagent-start',
  'subagent-stop',
  'config',
  'stop',
  'end',
  'other',
] as const
export type HookPhase = (typeof HOOK_PHASES)[number]

/** What came of a call that needed the user's approval. `asked` leaves it to the agent's own prompt. */
export const APPROVAL_OUTCOMES = ['asked', 'approved', 'denied', 'unanswered', 'granted'] as const
export type ApprovalOutcome = (typeof APPROVAL_OUTCOMES)[number]

export const VERDICTS = [
  'allowed',
  'flagged',
  'blocked',
  'withheld',
  'halted',
  ...APPROVAL_OUTCOMES,
] as const
export type Verdict = (typeof VERDICTS)[number]
