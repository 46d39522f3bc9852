import { z } from 'zod'
import { instant } from '#shared/api/events'

/** Text from a transcript: masked first, then cut, with unseen characters spelled out. */
const passage = z.object({
  text: z.string(),
  isCutBefore: z.boolean(),
  isCutAfter: z.boolean(),
  /** Too long to be masked, so `text` is empty. */
  isTooLong: z.boolean(),
})
export type Passage = z.infer<typeof passage>

const missing = z.object({
  state: z.enum(['gone', 'not-written', 'unsupported', 'unreadable', 'not-found']),
})
export type Missing = z.infer<typeof missing>

export const MISSING_WORDS: Record<Missing['state'], string> = {
  gone: 'The agent’s transcript is gone, and Perch keeps no copy of it.',
  'not-written': 'The agent has not written this to its transcript yet.',
  unsupported: 'Perch cannot read this agent’s transcripts.',
  unreadable: 'The agent’s transcript is not a file that Perch can read.',
  'not-found': 'The agent’s transcript does not hold this step.',
}

const callExcerpt = z.object({
  state: z.literal('found'),
  tool: z.string(),
  /** The call's arguments. One that is not a set of named values has no name. */
  input: z.array(passage.extend({ name: z.string().nullable() })),
  /** The last prompt before the call. A subagent's comes from its parent. */
  prompt: passage.nullable(),
  isSubagent: z.boolean(),
  /** Null while the transcript holds none. */
  result: passage.nullable(),
  /** The call was found by its tool and time, not by an id. */
  isByTime: z.boolean(),
})
export type FoundCall = z.infer<typeof callExcerpt>

const promptExcerpt = z.object({ state: z.literal('found'), prompt: passage })
export type FoundPrompt = z.infer<typeof promptExcerpt>

const name = z.string().min(1).max(4096)

/** A finding's rule and masked value, as its event has them. */
const finding = z.object({ rule: name, value: z.string().max(4096).nullable() })
export type ExcerptFinding = z.infer<typeof finding>

const callQuery = z.strictObject({
  /** A session's id. The guard need not have seen it. */
  agent: name,
  callId: name.nullish(),
  time: instant.nullish(),
  tool: name.nullish(),
  /** Tells apart the calls of one moment, for an agent that gives no ids. */
  summary: name.nullish(),
  /** Long text is cut around this finding's value. */
  finding: finding.nullish(),
})
export type CallQuery = z.infer<typeof callQuery>

const promptQuery = z.strictObject({ agent: name, time: instant, finding: finding.nullish() })
export type PromptQuery = z.infer<typeof promptQuery>

export const excerptMethods = {
  'excerpts.call': {
    input: callQuery,
    output: z.discriminatedUnion('state', [callExcerpt, missing]),
  },
  'excerpts.prompt': {
    input: promptQuery,
    output: z.discriminatedUnion('state', [promptExcerpt, missing]),
  },
} as const
