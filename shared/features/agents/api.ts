import { z } from 'zod'
import { AGENT_KINDS, HOOK_PHASES, VERDICTS } from '#shared/agents/kinds'
import { count, id, instant, perchEvent } from '#shared/api/events'
import { done, note, nothing } from '#shared/api/fields'
import { plural } from '#shared/util/plural'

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
  'unenforced',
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
  /** What it has done since it read injected instructions, as one story. */
  suspicion: z.string().nullable(),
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
  unenforced: 'not held: no hook guards it any more',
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

export const keptInWords = (kept: number) =>
  `${plural(kept, 'agent')} ${kept === 1 ? 'stays' : 'stay'} halted for a reason of ${kept === 1 ? 'its' : 'their'} own.`

export const terminationInWords = (pid: number, hasEnded: boolean) =>
  hasEnded ? `Process ${pid} has ended.` : `Process ${pid} is still running. It stays halted.`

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
  'agents.clearSuspicion': {
    input: z.strictObject({ id: agentId }),
    output: z.object({ wasSuspected: z.boolean() }),
  },
  // A null agent stands for all of them.
  'halts.halt': {
    input: z.strictObject({ agent: agentId.nullable(), reason: note }),
    output: halt.extend({ warning: z.string().nullable() }),
  },
  'halts.resume': {
    // With `keepOwn`, lifting the halt of all leaves those of single agents. `kept` counts them.
    input: z.strictObject({ agent: agentId.nullable(), keepOwn: z.boolean().optional() }),
    output: z.object({ wasHalted: z.boolean(), kept: count }),
  },
  'halts.terminate': {
    input: z.strictObject({ agent: agentId, reason: note }),
    output: z.object({ pid: id, hasEnded: z.boolean() }),
  },
  'halts.list': {
    input: nothing,
    output: z.object({
      all: halt.nullable(),
      agents: z.array(halt),
      /** Running agents whose next action would be refused. */
      held: count,
      /** Agents that were resumed although all are halted. */
      exempt: count,
    }),
  },
} as const
