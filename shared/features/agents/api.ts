import { z } from 'zod'
import { AGENT_KINDS, HOOK_PHASES, VERDICTS } from '#shared/agents/kinds'
import { count, id, instant, perchEvent } from '#shared/api/events'
import { done, note, nothing } from '#shared/api/fields'

export const halt = z.object({
  id: z.string(),
  /** Null for a halt of all agents. */
  agent: z.string().nullable(),
  time: instant,
  reason: z.string().nullable(),
  origin: z.string(),
})
export type Halt = z.infer<typeof halt>

export const AGENT_STATES = [
  'held',
  'tools-blocked',
  'halted',
  'waiting',
  'working',
  'idle',
  'logs-only',
  'ended',
] as const
export type AgentState = (typeof AGENT_STATES)[number]

export const agent = z.object({
  id: z.string(),
  name: z.string(),
  nickname: z.string().nullable(),
  kind: z.enum(AGENT_KINDS).nullable(),
  tool: z.string(),
  project: z.string().nullable(),
  branch: z.string().nullable(),
  state: z.enum(AGENT_STATES),
  hasEnded: z.boolean(),
  halt: halt.nullable(),
  startedAt: instant,
  lastActivityAt: instant,
  calls: count,
  /** Its latest call in this turn, and when the turn's prompt came. Both are null once it has ended. */
  lastCall: z.object({ summary: z.string(), isRunning: z.boolean() }).nullable(),
  lastPromptAt: instant.nullable(),
  /** Calls in each of the last 15 minutes, oldest first. */
  recentCalls: z.array(count),
  violations: count,
  openAlerts: count,
  /** Null when it can be done. */
  whyNotHalt: z.string().nullable(),
  whyNotTerminate: z.string().nullable(),
  pid: z.int().nullable(),
})
export type Agent = z.infer<typeof agent>

export const timelineEntry = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('activity'),
    time: instant,
    moment: z.enum(HOOK_PHASES),
    verdict: z.enum(VERDICTS),
    toolName: z.string().nullable(),
    subagent: z.string().nullable(),
    subagentType: z.string().nullable(),
  }),
  z.object({ type: z.literal('event'), time: instant, event: perchEvent }),
  z.object({
    type: z.literal('action'),
    time: instant,
    action: z.string(),
    origin: z.string(),
    note: z.string().nullable(),
  }),
])
export type TimelineEntry = z.infer<typeof timelineEntry>

export const STATE_WORDS: Record<AgentState, string> = {
  held: 'held: its next action will be refused',
  'tools-blocked': 'tools blocked, still running',
  halted: 'halted',
  waiting: 'waiting for permission',
  working: 'working',
  idle: 'idle',
  'logs-only': 'seen in logs only',
  ended: 'ended',
}

export function callsPerMinute({ recentCalls }: Agent): number {
  return recentCalls.slice(-5).reduce((sum, calls) => sum + calls, 0) / 5
}

const agentId = z.string().min(1).max(4096)

export const agentMethods = {
  'agents.list': { input: z.strictObject({ limit: id.optional() }), output: z.array(agent) },
  'agents.get': { input: z.strictObject({ id: agentId }), output: agent },
  'agents.timeline': {
    input: z.strictObject({ id: agentId, limit: id.max(5000) }),
    output: z.array(timelineEntry),
  },
  'agents.rename': {
    input: z.strictObject({ id: agentId, nickname: z.string().max(60) }),
    output: done,
  },
  // A null agent stands for all of them.
  'halts.halt': {
    input: z.strictObject({ agent: agentId.nullable(), reason: note }),
    output: halt.extend({ warning: z.string().nullable() }),
  },
  'halts.resume': {
    input: z.strictObject({ agent: agentId.nullable() }),
    output: z.object({ wasHalted: z.boolean() }),
  },
  'halts.terminate': {
    input: z.strictObject({ agent: agentId, reason: note }),
    output: z.object({ pid: id }),
  },
  'halts.list': {
    input: nothing,
    output: z.object({ all: halt.nullable(), agents: z.array(halt) }),
  },
} as const
