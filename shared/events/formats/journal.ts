import { z } from 'zod'
import { ACTION_ORIGINS } from '../vocabulary'
import { AGENT_KINDS, HOOK_PHASES, VERDICTS } from '#shared/agents/kinds'
import { printable } from '#shared/util/printable'
import { CAUSES, type Cause } from './parse-line'

const label = z.string().transform((text) => printable(text.trim(), 200))
const line = z.string().transform((text) => printable(text.trim(), 500))
const time = z.iso.datetime().transform(Date.parse)

const activity = z.object({
  record: z.literal('activity'),
  time,
  tool: z.enum(AGENT_KINDS),
  agent: label.nullable(),
  moment: z.enum(HOOK_PHASES),
  verdict: z.enum(VERDICTS),
  project: label.nullish(),
  branch: label.nullish(),
  subagent: label.nullish(),
  subagentType: label.nullish(),
  toolName: label.nullish(),
  /** The agent's own id for the call, which its result and findings repeat. Not every agent gives one. */
  callId: label.nullish(),
  /** What a call does, in parts that are safe by their kind. */
  summary: line.nullish(),
  reads: z.array(line).nullish(),
  writes: z.array(line).nullish(),
  hosts: z.array(label).nullish(),
  /** A hash of the name of the skill or command that it starts. */
  invoked: label.nullish(),
  /** On a result: whether the call failed, and how long it took, where the agent says so. */
  hasFailed: z.boolean().nullish(),
  durationMs: z.int().nonnegative().nullish(),
  /** The halt that this event ran into. */
  haltId: label.nullish(),
  /** The other agent whose hook `tool` ran. */
  through: z.enum(AGENT_KINDS).nullish(),
  /** An unknown program ran the hook that was installed for `tool`. */
  isForeign: z.boolean().nullish(),
  /** Set by the warm guard, for a guard that takes over from it. */
  request: z.string().optional(),
  /** Watched paths that the call may change. */
  touched: z.array(z.string()).nullish(),
})

export const JOURNAL_ACTIONS = [
  'halt',
  'resume',
  'terminate',
  'install',
  'uninstall',
  'policy',
  'risk-policy',
  'approve',
  'deny',
  'revoke-grant',
  'start-at-login',
  'gap',
] as const

const action = z.object({
  record: z.literal('action'),
  time,
  type: z.enum(JOURNAL_ACTIONS),
  origin: z.enum(ACTION_ORIGINS),
  subject: z.record(z.string(), z.unknown()),
  note: z.string().nullish(),
  /** Copied out of a generation that was dropped, so it may have been read before. */
  isCarried: z.boolean().optional(),
})

const journalLine = z.discriminatedUnion('record', [activity, action])
export type JournalLine = z.input<typeof journalLine>
export type JournalRecord = z.output<typeof journalLine>
export type JournalAction = z.output<typeof action>
export type Activity = z.output<typeof activity>

/** A line of Perch's own journal: what an agent did, or what was done to it. */
export function parseJournalLine(line: string): JournalRecord | Cause {
  try {
    return journalLine.safeParse(JSON.parse(line)).data ?? CAUSES.unknownShape
  } catch {
    return CAUSES.notJson
  }
}
