import { z } from 'zod'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { instant } from '#shared/api/events'
import { path } from '#shared/api/fields'
import { PRESETS } from '#shared/guard/risk-policy'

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
  /** The preset that this install chooses, as the first one into a new data folder does. */
  preset: z.enum(PRESETS).nullable(),
})
export type InstallPlan = z.infer<typeof installPlan>

/** `unconfirmed`: the hook works, but the agent has not called it since its settings last changed. */
export const protection = z.object({
  tool: z.enum(AGENT_KINDS),
  /** Whether the agent seems to be on this machine. */
  isFound: z.boolean(),
  state: z.enum(['protected', 'unconfirmed', 'broken', 'not-installed']),
  installs: z.array(
    z.object({
      file: z.string(),
      project: z.string().nullable(),
      /** Whether a session that only this file guards has called the hook since the file last changed. */
      isConfirmed: z.boolean(),
    }),
  ),
  /** The install to run again, where that mends a problem. */
  repair: z.object({ project: z.string().nullable() }).nullable(),
  /** Whether the installed command blocked a test event; null when there is none to run. */
  passedTest: z.boolean().nullable(),
  lastCalledAt: instant.nullable(),
  problems: z.array(z.string()),
})
export type Protection = z.infer<typeof protection>

const PROTECTION_WORDS: Record<Protection['state'], string> = {
  protected: 'Protected',
  unconfirmed: 'Installed, not yet called',
  broken: 'Not protected',
  'not-installed': 'Not installed',
}

export const protectionInWords = ({ state, lastCalledAt }: Protection) =>
  state === 'unconfirmed' && lastCalledAt !== null
    ? 'Installed, not yet confirmed'
    : PROTECTION_WORDS[state]

export const NOT_CONFIRMED = 'not called since this file last changed'

const installChange = z.strictObject({ target: installTarget, isDryRun: z.boolean() })

export const protectionMethods = {
  'protection.check': {
    input: z.strictObject({ retest: z.boolean().optional(), project: path.optional() }),
    output: z.array(protection),
  },
  'protection.install': { input: installChange, output: installPlan },
  'protection.uninstall': { input: installChange, output: installPlan },
} as const
