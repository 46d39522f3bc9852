import { z } from 'zod'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { count, id, instant, severity } from '#shared/api/events'
import { startedJob } from '#shared/api/jobs'
import { PRESETS } from '#shared/guard/risk-policy'

const preset = z.enum(PRESETS)

/** The responses that reach the user, from the mildest. */
export const VERDICTS = ['alert', 'ask', 'block'] as const
const verdict = z.enum(VERDICTS)

/** Calls, each counted under the strictest response that it would have had. */
const tally = z.record(verdict, count)
export type Tally = z.infer<typeof tally>

const finding = z.object({
  id: z.string(),
  session: z.string(),
  /** Whether the guard recorded calls of that session, so that it has a page. */
  isKnownSession: z.boolean(),
  agentKind: z.enum(AGENT_KINDS).nullable(),
  project: z.string().nullable(),
  time: instant,
  callId: z.string().nullable(),
  line: id,
  tool: z.string(),
  verdict,
  /** The strictest first. */
  reasons: z
    .array(z.object({ rule: z.string(), severity, subject: z.string(), stake: z.string() }))
    .min(1),
})
export type CheckupFinding = z.infer<typeof finding>

const credential = z.object({
  id,
  title: z.string(),
  value: z.string().nullable(),
  variable: z.string().nullable(),
  sentTo: z.array(z.string()),
  revoke: z.string(),
  type: z.string(),
  /** This and the rest are of its latest sighting. */
  eventId: id,
  time: instant,
  session: z.string().nullable(),
  isKnownSession: z.boolean(),
  callId: z.string().nullable(),
  tool: z.string().nullable(),
})
export type CheckupCredential = z.infer<typeof credential>

const report = z.object({
  /** Null before the first check-up. */
  lastRun: z
    .object({
      time: instant,
      /** False if it was cancelled, or could not read a file. */
      isComplete: z.boolean(),
      /** Perch or the user's rules have changed since. */
      isOutdated: z.boolean(),
    })
    .nullable(),
  sessions: count,
  calls: count,
  /** What the calls were held against. Null for the user's policy as it is. */
  preset: preset.nullable(),
  /** The calls that would have waited for an answer or been refused. */
  wouldStop: count,
  tally,
  presets: z.record(preset, tally),
  /** Under the user's policy. Null until a preset is chosen. */
  ownPolicy: tally.nullable(),
  toRotate: count,
  /** The strictest and gravest first, then the latest. */
  findings: z.array(finding),
  credentials: z.array(credential),
})
export type CheckupReport = z.infer<typeof report>

const nearbyCall = z.object({
  callId: z.string().nullable(),
  time: instant.nullable(),
  tool: z.string(),
  summary: z.string().nullable(),
})
export type NearbyCall = z.infer<typeof nearbyCall>

const name = z.string().min(1).max(4096)

export const checkupMethods = {
  /** The calls around a step, which is named by its call or else by its time. Read from the transcript, and not kept. */
  'checkup.nearby': {
    input: z.strictObject({ session: name, callId: name.nullable(), time: instant }),
    output: z
      .object({
        before: z.array(nearbyCall),
        /** Null for a step that belongs to no call, such as a prompt. */
        call: nearbyCall.nullable(),
        after: z.array(nearbyCall),
      })
      .nullable(),
  },
  /** Gives the running check-up, if there is one. */
  'checkup.run': { input: z.strictObject({}), output: startedJob },
  /** Without a preset: the user's policy, or `standard` until one is chosen. `limit` holds for each list. */
  'checkup.report': {
    input: z.strictObject({ preset: preset.nullable(), limit: count }),
    output: report,
  },
} as const
