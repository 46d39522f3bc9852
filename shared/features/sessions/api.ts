import { z } from 'zod'
import { HOOK_PHASES, VERDICTS } from '#shared/agents/kinds'
import { agentNames, count, id, instant, listedEvent } from '#shared/api/events'
import { done, nothing } from '#shared/api/fields'

export const ENDINGS = ['ok', 'failed', 'withheld', 'stopped', 'pending', 'unknown'] as const
export type Ending = (typeof ENDINGS)[number]

/** Names one step for as long as it is stored: `a12` is activity, `e7` an event, `u3` the user's action. */
export const stepKey = z.string().regex(/^[aeu]\d{1,15}$/)

const text = z.string().nullable()
const subagent = { subagent: text, subagentType: text }

export const call = z.object({
  type: z.literal('call'),
  key: stepKey,
  time: instant,
  toolName: text,
  /** Null when only tool names were recorded. */
  summary: text,
  /** The agent's own id for the call, as in its transcript. Not every agent gives one. */
  callId: text,
  verdict: z.enum(VERDICTS),
  ending: z.enum(ENDINGS),
  durationMs: count.nullable(),
  reads: z.array(z.string()),
  writes: z.array(z.string()),
  hosts: z.array(z.string()),
  ...subagent,
})

/** Turns count the stored prompts from 1. What came before the first is turn 0. */
const turn = count
const callStep = call.extend({ turn })

export const step = z.discriminatedUnion('type', [
  callStep,
  // Any other point in the agent's work. A `prompt` begins a turn.
  z.object({
    type: z.literal('moment'),
    key: stepKey,
    time: instant,
    turn,
    moment: z.enum(HOOK_PHASES),
    verdict: z.enum(VERDICTS),
    toolName: text,
    ...subagent,
  }),
  // It follows the call that it is about, if that is known.
  z.object({
    type: z.literal('event'),
    key: stepKey,
    time: instant,
    turn,
    event: listedEvent,
    callKey: stepKey.nullable(),
    subagent: text,
  }),
  // A halt, resume, terminate, approve or deny.
  z.object({
    type: z.literal('action'),
    key: stepKey,
    time: instant,
    turn,
    action: z.string(),
    origin: z.string(),
    note: text,
  }),
])
export type Step = z.infer<typeof step>
export type CallStep = z.infer<typeof callStep>

/** The last four are kinds of call. `problems` are the calls that failed, were stopped or were flagged. */
export const STEP_KINDS = [
  'calls',
  'prompts',
  'events',
  'actions',
  'reads',
  'writes',
  'network',
  'problems',
] as const
export type StepKind = (typeof STEP_KINDS)[number]

const agentId = z.string().min(1).max(4096)
/** Words that must all occur, in any letter case. No character has a special meaning. */
const words = z.string().max(1000)

/** Every given condition must hold; `kinds` matches any of its entries. */
export const stepFilter = z
  .strictObject({ text: words, kinds: z.array(z.enum(STEP_KINDS)), subagent: agentId })
  .partial()
export type StepFilter = z.infer<typeof stepFilter>

export const stepSpot = z.union([
  z.strictObject({ key: stepKey }),
  z.strictObject({ callId: agentId }),
  z.strictObject({ eventId: id }),
  // The first step at or after this time, or else the last.
  z.strictObject({ time: instant }),
])
export type StepSpot = z.infer<typeof stepSpot>

const listing = {
  agent: agentId,
  filter: stepFilter.optional(),
  /** Keeps each subagent's steps of a turn together, where it began. Otherwise all go by time. */
  isNested: z.boolean().optional(),
}

export const stepPage = z.object({
  /** Oldest first. */
  steps: z.array(step),
  /** The position of the first of them, among the `total` that pass the filter. */
  offset: count,
  total: count,
  unfiltered: count,
})
export type StepPage = z.infer<typeof stepPage>

/** A file or a host. `calls` includes those that were `stopped`, and `key` is the latest of them. */
const target = z.object({ name: z.string(), calls: count, stopped: count, key: stepKey })
export type Target = z.infer<typeof target>

export const MAX_TARGETS = 500
/** The latest first, and at most `MAX_TARGETS` of the `total`. */
const targets = z.object({ items: z.array(target), total: count })

export const sessionOverview = z.object({
  turns: count,
  calls: count,
  failed: count,
  stopped: count,
  /** Calls of which only the tool's name is known, so that their files and hosts are missing here. */
  unsummarized: count,
  events: count,
  subagents: z.array(z.object({ id: z.string(), type: text, calls: count, key: stepKey })),
  reads: targets,
  writes: targets,
  hosts: targets,
})
export type SessionOverview = z.infer<typeof sessionOverview>

export const surroundings = z.object({
  /** Null, with no steps, for an event that names no agent. */
  agent: text,
  call: callStep.nullable(),
  /** The agent's id for the call, also when the call itself is no longer stored. */
  callId: text,
  /** Oldest first: the steps before, the call with its events, and the steps after. */
  steps: z.array(step),
})
export type Surroundings = z.infer<typeof surroundings>

export const foundCall = call.extend({ agent: z.string() })
export type FoundCall = z.infer<typeof foundCall>

const names = z.array(z.string().max(4096)).max(1000)
export const callFilter = z
  .strictObject({ text: words, from: instant, to: instant, agents: names, projects: names })
  .partial()
export type CallFilter = z.infer<typeof callFilter>

/** How much of each tool call is kept. */
export const RECORDINGS = ['summaries', 'names'] as const
export type Recording = (typeof RECORDINGS)[number]
const recording = z.strictObject({ calls: z.enum(RECORDINGS) })

export const sessionMethods = {
  'sessions.recording': { input: nothing, output: recording },
  'sessions.setRecording': { input: recording, output: done },
  // Without an offset it gives the last page.
  'sessions.steps': {
    input: z.strictObject({ ...listing, offset: count.optional(), limit: id.max(5000) }),
    output: stepPage,
  },
  // Null when no such step is stored, or the filter leaves it out.
  'sessions.locate': {
    input: z.strictObject({ ...listing, spot: stepSpot }),
    output: z.object({ position: count, key: stepKey }).nullable(),
  },
  'sessions.overview': { input: z.strictObject({ agent: agentId }), output: sessionOverview },
  // Three steps on each side, unless told otherwise.
  'sessions.around': {
    input: z.strictObject({
      eventId: id,
      before: count.max(100).optional(),
      after: count.max(100).optional(),
    }),
    output: surroundings,
  },
  // The latest first. `next` is the `before` of the following page.
  'sessions.search': {
    input: z.strictObject({ filter: callFilter, before: id.optional(), limit: id.max(1000) }),
    output: z.object({ calls: z.array(foundCall), next: id.nullable(), agentNames }),
  },
} as const

export * from './words'
