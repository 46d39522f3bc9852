import { z } from 'zod'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { LIST_MODES, type Policy } from '#shared/guard/policy'
import { count, instant } from '#shared/api/events'

export const installTarget = z.strictObject({
  tool: z.enum(AGENT_KINDS),
  project: z.string().min(1).max(4096).nullable(),
})
export type InstallTarget = z.infer<typeof installTarget>

export const installPlan = z.object({
  file: z.string(),
  change: z.enum(['create', 'edit', 'delete', 'none']),
  backup: z.string().nullable(),
  /** Perch's entries, as JSON text. */
  hooks: z.string(),
  /** Why the agent will not load this file as it is. */
  warning: z.string().nullable(),
})
export type InstallPlan = z.infer<typeof installPlan>

/** `unconfirmed`: the hook works, but the agent has not called it since its settings last changed. */
export const protection = z.object({
  tool: z.enum(AGENT_KINDS),
  state: z.enum(['protected', 'unconfirmed', 'broken', 'not-installed']),
  installs: z.array(z.object({ file: z.string(), project: z.string().nullable() })),
  /** Whether the installed command blocked a test event; null when there is none to run. */
  passedTest: z.boolean().nullable(),
  lastCalledAt: instant.nullable(),
  problems: z.array(z.string()),
})
export type Protection = z.infer<typeof protection>

export const PROTECTION_WORDS: Record<Protection['state'], string> = {
  protected: 'Protected',
  unconfirmed: 'Installed, not yet called',
  broken: 'Not protected',
  'not-installed': 'Not installed',
}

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
