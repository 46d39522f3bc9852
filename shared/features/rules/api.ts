import { z } from 'zod'
import { DEFAULT_CONTEXT_WINDOW, FLAGS, VALIDATORS } from '#shared/detection/custom/rule'
import { CONFIDENCES } from '#shared/detection/model'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { count } from '#shared/api/events'

export const MAX_SAMPLE_LENGTH = 20_000

const text = z.string().max(10_000)

/** The fields that the editor shows, under their names in a rules file. */
export const ruleDraft = z.strictObject({
  name: text,
  pattern: text,
  severity: z.enum(CONFIDENCES),
  flags: z.array(z.enum(FLAGS)),
  context_words: z.array(text),
  negative_words: z.array(text),
  context_window: count,
  validator: z.enum(VALIDATORS).nullable(),
  sensitivity_class: z.enum(LEAK_CLASSES),
})
export type RuleDraft = z.infer<typeof ruleDraft>

export const EMPTY_DRAFT: RuleDraft = {
  name: '',
  pattern: '',
  severity: 'medium',
  flags: [],
  context_words: [],
  negative_words: [],
  context_window: DEFAULT_CONTEXT_WINDOW,
  validator: null,
  sensitivity_class: 'pii',
}

/** The stamp is a hash of the rule as it was listed, so that a change by hand is not overwritten. */
const place = z.strictObject({ file: text, index: count, stamp: z.number() })
export type RulePlace = z.infer<typeof place>

const listedRule = z.object({
  place,
  draft: ruleDraft,
  isEnabled: z.boolean(),
  problem: z.string().nullable(),
})
export type ListedRule = z.infer<typeof listedRule>

const ruleList = z.object({
  folder: z.string(),
  rules: z.array(listedRule),
  unreadable: z.array(z.object({ file: z.string(), problem: z.string() })),
})
export type RuleList = z.infer<typeof ruleList>

const ruleTrial = z.object({
  nameProblem: z.string().nullable(),
  patternProblem: z.string().nullable(),
  matches: z.array(z.object({ start: count, end: count, confidence: z.enum(CONFIDENCES) })),
  failedChecksum: count,
})
export type RuleTrial = z.infer<typeof ruleTrial>

const ruleImport = z.object({
  added: z.array(z.string()),
  present: z.array(z.string()),
  refused: z.array(z.object({ what: z.string(), problem: z.string() })),
})
export type RuleImport = z.infer<typeof ruleImport>

const edit = z.strictObject({ draft: ruleDraft, place: place.optional() })

export const ruleMethods = {
  'rules.list': {
    input: z.strictObject({}),
    output: ruleList.extend({ hasCanaryRules: z.boolean() }),
  },
  'rules.test': {
    input: edit.extend({ sample: z.string().max(MAX_SAMPLE_LENGTH) }),
    output: ruleTrial,
  },
  /** Without a place, adds a rule. */
  'rules.save': { input: edit, output: z.null() },
  'rules.enable': { input: z.strictObject({ place, isEnabled: z.boolean() }), output: z.null() },
  /** Answers with the rule's JSON, which `rules.restore` takes. */
  'rules.remove': { input: z.strictObject({ place }), output: z.object({ json: z.string() }) },
  'rules.restore': { input: z.strictObject({ json: z.string() }), output: z.null() },
  /** Files or folders. With none, Canary's own rules. */
  'rules.import': { input: z.strictObject({ paths: z.array(text) }), output: ruleImport },
} as const
