import { z } from 'zod'
import { count } from '#shared/api/events'
import { nothing } from '#shared/api/fields'
import { LIST_MODES, type Policy } from '#shared/guard/policy'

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

export const policyMethods = {
  'policy.get': {
    input: nothing,
    output: z.object({ policy, problem: z.string().nullable(), seenTools: z.array(seenTool) }),
  },
  'policy.set': { input: z.strictObject({ policy }), output: policy },
} as const
