import { z } from 'zod'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { LEAK_RESPONSES, SILENCE_SCOPES } from '#shared/detection/leaks/settings'
import { HARMLESS_REASONS } from '#shared/detection/leaks/vocabulary'
import { count, id, instant } from '#shared/api/events'

const tally = z.object({ total: count, score: z.number(), grade: z.string() })

/** `rules` are the types that make it up, for a filter. */
const share = z.object({ name: z.string(), count, score: z.number(), rules: z.array(z.string()) })
export type Share = z.infer<typeof share>

export const BREAKDOWNS = ['class', 'type', 'project', 'regulation'] as const
export type Breakdown = (typeof BREAKDOWNS)[number]

export const leakSummary = z.object({
  /** No leak was ever recorded, counted or not. */
  isEmpty: z.boolean(),
  /** The period, with each distinct value counted once and the probably harmless left out. */
  recent: tally,
  /** The same for the period before it. */
  recentBefore: tally.nullable(),
  /** This, `period` and `previous` follow Canary's formula, which counts every record. */
  lifetime: tally,
  period: tally.extend({ withheld: count, silenced: count }),
  /** The period of the same length before it. */
  previous: tally.nullable(),
  trend: z.object({
    start: instant,
    bucketMs: id,
    buckets: z.array(z.object({ count, score: z.number() })),
  }),
  by: z.record(z.enum(BREAKDOWNS), z.array(share)),
})
export type LeakSummary = z.infer<typeof leakSummary>

export const credential = z.object({
  id,
  type: z.string(),
  title: z.string(),
  value: z.string().nullable(),
  /** The variable, key or option that held it. */
  variable: z.string().nullable(),
  /** Why it is probably not live; `HARMLESS_WORDS` says it in words. Null once it is seen in a live place. */
  harmless: z.enum(HARMLESS_REASONS).nullable(),
  isSure: z.boolean(),
  /** False while every sighting was withheld from the model. */
  isExposed: z.boolean(),
  /** For a value that was exposed: since when every sighting has been withheld. It is then listed in both states. */
  withheldSince: instant.nullable(),
  /** The hosts and MCP servers that it was sent to. */
  sentTo: z.array(z.string()),
  firstSeen: instant,
  lastSeen: instant,
  sightings: count,
  /** A null file stands for the conversation itself. */
  places: z.array(
    z.object({ file: z.string().nullable(), line: id.nullable(), project: z.string().nullable() }),
  ),
  revoke: z.string(),
  /** The address of the vendor's page for revoking it. */
  revokePage: z.string().nullable(),
  eventId: id,
  rotatedAt: instant.nullable(),
})
export type Credential = z.infer<typeof credential>

export const CREDENTIAL_STATES = ['to-rotate', 'withheld', 'rotated', 'harmless'] as const
export type CredentialState = (typeof CREDENTIAL_STATES)[number]

const key = z.string().min(1).max(5000)
const scope = z.enum(SILENCE_SCOPES)
/** `covers` says in full sentences exactly what it covers. */
const silence = z.object({ scope, key, label: z.string(), covers: z.string() })
const responses = z.partialRecord(z.enum(LEAK_CLASSES), z.enum(LEAK_RESPONSES))

const silenceTarget = z.union([
  z.strictObject({ event: id }),
  z.strictObject({ credential: id }),
  z.strictObject({ rule: key }),
  z.strictObject({ path: key }),
])
export type SilenceTarget = z.infer<typeof silenceTarget>

export const leakMethods = {
  'leaks.summary': {
    input: z.strictObject({
      days: id.max(3650).nullable(),
      utcOffsetMinutes: z.int().min(-900).max(900),
    }),
    output: leakSummary,
  },
  'leaks.credentials': {
    input: z.strictObject({ state: z.enum(CREDENTIAL_STATES), limit: id }),
    output: z.object({
      credentials: z.array(credential),
      counts: z.record(z.enum(CREDENTIAL_STATES), count),
    }),
  },
  'leaks.markRotated': { input: z.strictObject({ id, isRotated: z.boolean() }), output: z.null() },
  'leaks.settings': {
    input: z.strictObject({}),
    output: z.object({ responses, silences: z.array(silence), problem: z.string().nullable() }),
  },
  'leaks.respond': { input: z.strictObject({ responses }), output: z.null() },
  'leaks.reset': { input: z.strictObject({}), output: z.null() },
  /** What `leaks.silence` would store. It changes nothing. */
  'leaks.previewSilence': { input: silenceTarget, output: silence },
  'leaks.silence': {
    input: silenceTarget,
    /** `actionId` acknowledged the open alerts that it covers. */
    output: z.object({ silence, events: count, actionId: id.nullable() }),
  },
  /** Reopens the alerts that silences acknowledged, unless another one still covers them. */
  'leaks.undoSilence': {
    input: z.strictObject({ scope, key }),
    output: z.object({ reopened: count }),
  },
  /** The same, for programs that expect no answer. */
  'leaks.unsilence': { input: z.strictObject({ scope, key }), output: z.null() },
} as const
