import { z } from 'zod'
import { count, id, instant } from '#shared/api/events'
import { startedJob } from '#shared/api/jobs'

export const MAX_ROLE_LENGTH = 2000

export const judge = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('claude'),
    model: z.string().regex(/^\w[\w.:@/[\]-]{0,199}$/, 'expected the name of a model'),
    program: z.string().min(1).max(4096),
  }),
  z.strictObject({ kind: z.literal('command'), command: z.string().trim().min(1).max(4096) }),
])
export type Judge = z.infer<typeof judge>

export const DEFAULT_JUDGE = {
  kind: 'claude',
  model: 'haiku',
  program: 'claude',
} as const satisfies Judge

export const reviewOptions = z.strictObject({
  judge,
  findsLeaks: z.boolean(),
  afterEachTurn: z.boolean(),
  /** Requests to the judge that reviews after a turn may make. */
  requestsPerHour: id.max(10_000),
  timeoutSeconds: id.max(3600),
})
export type ReviewOptions = z.infer<typeof reviewOptions>

export const DEFAULT_REVIEW_OPTIONS: ReviewOptions = {
  judge: DEFAULT_JUDGE,
  findsLeaks: true,
  afterEachTurn: false,
  requestsPerHour: 30,
  timeoutSeconds: 120,
}

const text = z.string().min(1).max(4096)

export const reviewSettings = z.strictObject({
  version: z.literal(1),
  /** When the user agreed to these options. Null while review is off. */
  onSince: instant.nullable(),
  options: reviewOptions,
  roles: z.array(z.strictObject({ folder: text, role: z.string().max(MAX_ROLE_LENGTH) })),
})
export type ReviewSettings = z.infer<typeof reviewSettings>

export const REVIEW_PARTS = ['behaviour', 'leaks'] as const
export type ReviewPart = (typeof REVIEW_PARTS)[number]

export const flaggedStep = z.object({
  number: id,
  kind: z.string(),
  tool: z.string().nullable(),
  file: z.string(),
  line: id,
})

export const review = z.object({
  /** `postponed`: the hour's budget ran out first. Null: only leaks were looked for. */
  verdict: z.enum(['clean', 'suspicious', 'failed', 'postponed']).nullable(),
  confidence: z.number().nullable(),
  reason: z.string().nullable(),
  step: flaggedStep.nullable(),
  eventId: id.nullable(),
  /** Why part or all of the review did not happen. */
  failure: z.string().nullable(),
  /** New ones. Null when none were looked for. */
  leaks: count.nullable(),
  requests: count,
  damagedLines: count,
  /** Only what was new since the last review. */
  isPartial: z.boolean(),
  time: instant,
})
export type Review = z.infer<typeof review>

const agent = z.strictObject({ agent: text })

export const reviewMethods = {
  'review.settings': {
    input: z.strictObject({}),
    output: z.object({
      settings: reviewSettings,
      requestsThisHour: count,
      problem: z.string().nullable(),
    }),
  },
  // The caller must have shown `disclosureOf(options)`.
  'review.turnOn': {
    input: z.strictObject({ options: reviewOptions, hasAgreed: z.literal(true) }),
    output: z.null(),
  },
  'review.turnOff': { input: z.strictObject({}), output: z.null() },
  'review.setRole': {
    input: z.strictObject({ folder: text, role: z.string().max(MAX_ROLE_LENGTH) }),
    output: z.null(),
  },
  'review.ofAgent': {
    input: agent,
    output: z.object({
      last: review.nullable(),
      /** Earlier suspicious verdicts whose alerts are still open. */
      stillOpen: z.array(z.object({ eventId: id, detail: z.string() })),
      role: z.string().nullable(),
      /** The project, or the folder above it that has the role. */
      roleFolder: z.string().nullable(),
      isRunning: z.boolean(),
    }),
  },
  'review.preview': {
    input: agent,
    output: z.object({ requests: count, text: z.string(), isCut: z.boolean() }),
  },
  'review.start': { input: agent, output: startedJob },
} as const
