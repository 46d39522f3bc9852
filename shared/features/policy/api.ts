import { z } from 'zod'
import { count } from '#shared/api/events'
import { done, nothing, path } from '#shared/api/fields'
import { LIST_MODES, type Policy } from '#shared/guard/policy'
import { MAX_COMMAND_LENGTH } from '#shared/guard/shell/limits'
import { ownRule, preset, repositoryPolicy, response, risks, trial } from './risks'

export * from './risks'
export * from './words'

const allowlist = z.strictObject({
  mode: z.enum(LIST_MODES),
  tools: z.array(z.string().trim().min(1).max(200)).max(2000),
})

export const policy = z.strictObject({
  version: z.literal(1),
  allowlist,
  projects: z.array(allowlist.extend({ folder: z.string().min(1).max(4096) })).max(500),
  haltOnCanary: z.boolean(),
  haltAfterBlocked: count.max(1_000_000),
}) satisfies z.ZodType<Policy>

export const seenTool = z.object({ name: z.string(), project: z.string(), calls: count })
export type SeenTool = z.infer<typeof seenTool>

const listWarning = z.object({ folder: z.string().nullable(), text: z.string() })
export type ListWarning = z.infer<typeof listWarning>

/** The folder of a project. Without it, the global settings. */
const project = path.nullish()
const name = z.string().min(1).max(200)
/** It is only ever judged. Without `cwd`, as if run in the home folder. */
const command = {
  command: z
    .string()
    .min(1)
    .max(2 * MAX_COMMAND_LENGTH),
  cwd: path.nullish(),
}

export const policyMethods = {
  'policy.get': {
    input: nothing,
    output: z.object({
      policy,
      problem: z.string().nullable(),
      seenTools: z.array(seenTool),
      warnings: z.array(listWarning),
    }),
  },
  /** With `base`, the policy as the caller last saw it, only the difference is applied. */
  'policy.set': { input: z.strictObject({ policy, base: policy.optional() }), output: policy },

  'policy.risks': { input: z.strictObject({ project }), output: risks },
  /** It also drops the responses that were set there. Null lets a project follow the global settings. */
  'policy.setPreset': {
    input: z.strictObject({ preset: preset.nullable(), project }),
    output: done,
  },
  /** `name` is the id of a class or a rule. Null goes back to what it would inherit. */
  'policy.setResponse': {
    input: z.strictObject({ name, response: response.nullable(), project }),
    output: done,
  },
  /** Drops a project's preset, responses and own rules, or everyone's. The latter repairs a damaged file. */
  'policy.resetRisks': { input: z.strictObject({ project }), output: done },
  /** Adds a rule, or puts it in the place of the one named by `replaces`. */
  'policy.saveRule': {
    input: z.strictObject({ rule: ownRule, replaces: name.nullish() }),
    output: done,
  },
  'policy.removeRule': { input: z.strictObject({ name }), output: done },
  /** For a rule that is being typed: what is wrong with it, or else what in the command it matches. */
  'policy.testRule': {
    input: z.strictObject({ rule: ownRule, ...command }),
    output: z.object({ problem: z.string().nullable(), match: z.string().nullable() }),
  },
  'policy.try': { input: z.strictObject({ ...command, preset: preset.nullish() }), output: trial },
  /** The real path of a folder as the user typed it. It refuses what is no folder. */
  'policy.findProject': { input: z.strictObject({ folder: path }), output: z.string() },
  /** The projects that Perch knows of, each with its `perch.policy.json` files, if it has any. */
  'policy.projects': {
    input: nothing,
    output: z.array(z.object({ folder: z.string(), policies: z.array(repositoryPolicy) })),
  },
} as const
