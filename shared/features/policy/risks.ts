import { z } from 'zod'
import { POLICY_SOURCES, type Setting } from '#shared/guard/policy-source'
import {
  PRESETS,
  RISK_RESPONSES,
  type OwnRule,
  type RepositoryPolicy,
} from '#shared/guard/risk-policy'

export const preset = z.enum(PRESETS)
export const response = z.enum(RISK_RESPONSES)

/** Where a response comes from. `sourceInWords` says it. */
export const responseSource = z.object({
  setBy: z.enum(POLICY_SOURCES),
  setIn: z.string().optional(),
  preset: preset.optional(),
}) satisfies z.ZodType<Setting>

/** Only the shape. A blank field counts as null, and saving or testing a rule says what else is wrong. */
export const ownRule = z.strictObject({
  name: z.string(),
  response,
  program: z.string().nullable(),
  args: z.array(z.string()),
  path: z.string().nullable(),
  host: z.string().nullable(),
  project: z.string().nullable(),
}) satisfies z.ZodType<OwnRule>

const settings = { preset: preset.nullable(), responses: z.record(z.string(), response) }

export const repositoryPolicy = z.object({
  file: z.string(),
  folder: z.string(),
  ...settings,
  rules: z.array(ownRule),
  problem: z.string().nullable(),
}) satisfies z.ZodType<RepositoryPolicy>

const ruleState = z.object({
  id: z.string(),
  title: z.string(),
  meaning: z.string(),
  /** Shell commands that raise it. */
  examples: z.array(z.string()),
  /** What is set for this very rule in the scope that was asked for. */
  chosen: response.nullable(),
  /** What holds, and why. */
  response,
  source: responseSource,
})
export type RuleState = z.infer<typeof ruleState>

const classState = z.object({
  id: z.string(),
  title: z.string(),
  chosen: response.nullable(),
  rules: z.array(ruleState),
})
export type ClassState = z.infer<typeof classState>

/** The risk policy as it holds globally, or in one project. */
export const risks = z.object({
  /** The real path of the project that was asked for. */
  project: z.string().nullable(),
  /** What is chosen in that scope. Null follows the global preset, or acts as `watch`. */
  preset: preset.nullable(),
  effectivePreset: preset,
  classes: z.array(classState),
  /** All the user's own rules, of every project. */
  rules: z.array(ownRule),
  /** The projects that have settings of their own. */
  projects: z.array(z.object({ folder: z.string(), ...settings })),
  /** The `perch.policy.json` files that hold in the project. */
  repositories: z.array(repositoryPolicy),
  /** Why `risk-policy.json` cannot be read. The guard then blocks every call. */
  problem: z.string().nullable(),
})
export type Risks = z.infer<typeof risks>

/** What the guard would answer. `flag` is a finding or a leak that stops nothing. */
export const trial = z.object({
  verdict: z.enum(['pass', 'flag', 'ask', 'block']),
  /** The ids of the rules, and the types of the leaks. */
  rules: z.array(z.string()),
  findings: z.array(
    z.object({
      rule: z.string(),
      title: z.string(),
      /** What is done and what is at stake, masked. */
      detail: z.string(),
      response,
      /** Null where no preset or response sets it. */
      source: responseSource.nullable(),
      /** The reason for that response, in words. */
      why: z.string(),
    }),
  ),
  /** What the agent would be told. */
  reason: z.string().nullable(),
  /** Whether the agent would be halted from here on. */
  halts: z.boolean(),
  /** What is wrong with the repository's policy files. */
  problems: z.array(z.string()),
})
export type TrialResult = z.infer<typeof trial>

const inProject = { project: z.string().nullable() }

/** The subject of an entry in the audit trail. */
export const riskChange = z.discriminatedUnion('change', [
  z.object({
    change: z.literal('preset'),
    preset: preset.nullable(),
    ...inProject,
  }),
  z.object({
    change: z.literal('response'),
    name: z.string(),
    response: response.nullable(),
    ...inProject,
  }),
  z.object({ change: z.enum(['add', 'edit', 'remove']), rule: z.string(), ...inProject }),
  z.object({ change: z.literal('reset'), preset: preset.nullable(), ...inProject }),
])
export type RiskChange = z.infer<typeof riskChange>
