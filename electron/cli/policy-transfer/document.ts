// A policy as it travels between machines. docs/teams.md has the format.
import { z } from 'zod'
import { readRule } from '#shared/detection/custom/rule'
import { LEAK_RESPONSES } from '#shared/detection/leaks/settings'
import { LEAK_CLASSES } from '#shared/detection/leaks/types'
import { isSettable } from '#shared/guard/catalogue'
import { LIST_MODES } from '#shared/guard/policy'
import { readRepositoryPolicy } from '#shared/guard/read-risk-policy'
import { UserError } from '#shared/util/errors'

export const FORMAT = 'perch-policy'

const document = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  preset: z.unknown().optional(),
  responses: z.unknown().optional(),
  rules: z.unknown().optional(),
  allowlist: z
    .strictObject({
      mode: z.enum(LIST_MODES),
      tools: z.array(z.string().min(1).max(200)).max(1000),
    })
    .optional(),
  haltOnCanary: z.boolean().optional(),
  haltAfterBlocked: z.int().min(0).max(1_000_000).optional(),
  leakResponses: z.partialRecord(z.enum(LEAK_CLASSES), z.enum(LEAK_RESPONSES)).default({}),
  silences: z
    .array(
      z.union([
        z.strictObject({ rule: z.string() }),
        z.strictObject({
          path: z
            .string()
            .regex(/^(?:\*|~\/)/)
            .max(4096),
        }),
      ]),
    )
    .default([]),
  customRules: z.array(z.unknown()).default([]),
})
export type PolicyDocument = z.input<typeof document>

/** Checks all of it, so that a faulty file changes nothing. */
export function readDocument(content: unknown) {
  const { data, error } = document.safeParse(content)
  if (error) {
    const [{ path, message }] = [error.issues[0]!]
    throw new UserError(
      path.length === 0 || path[0] !== 'format'
        ? `${path.join('.') || 'it'}: ${message}`
        : 'it is not a file that `perch policy export` wrote',
    )
  }
  const risks = readRepositoryPolicy({
    preset: data.preset,
    responses: data.responses,
    rules: data.rules,
  })
  const unknown = Object.keys(risks.responses).find((name) => !isSettable(name))
  if (unknown) throw new UserError(`this Perch has no rule or class “${unknown.slice(0, 80)}”`)
  const customRules = data.customRules.map((entry, at) => {
    const { rule, problem } = readRule(entry)
    if (!rule) throw new UserError(`customRules[${at}]: ${problem.replace(/\.$/, '')}`)
    return { name: rule.name, entry }
  })
  return { ...data, ...risks, customRules }
}
