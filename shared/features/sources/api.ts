import { z } from 'zod'
import { count, instant } from '#shared/api/events'
import { done, nothing, path } from '#shared/api/fields'

/** `stopped` means that the path is there but no monitor is running to follow it. */
export const SOURCE_STATES = ['live', 'polling', 'missing', 'unreadable', 'stopped'] as const
export type SourceState = (typeof SOURCE_STATES)[number]

export const sourceStatus = z.object({
  path: z.string(),
  label: z.string(),
  isDefault: z.boolean(),
  state: z.enum(SOURCE_STATES),
  /** What is wrong, in words. */
  problem: z.string().nullable(),
  files: count,
  events: count,
  badLines: count,
  /** When Perch last read a line from it. */
  lastLineAt: instant.nullable(),
})
export type SourceStatus = z.infer<typeof sourceStatus>

export const badLine = z.object({ file: z.string(), line: count, cause: z.string() })
export type BadLine = z.infer<typeof badLine>

export function isFollowed(source: SourceStatus): boolean {
  return source.state === 'live' || source.state === 'polling'
}

/** Most people use only one of the tools, so a default place that never held a log is no fault. */
export function needsAttention(source: SourceStatus): boolean {
  if (source.state === 'missing') return !source.isDefault || source.lastLineAt !== null
  return source.problem !== null
}

export const sourceMethods = {
  'sources.add': { input: z.strictObject({ path }), output: done },
  'sources.remove': { input: z.strictObject({ path }), output: done },
  'sources.restoreDefaults': { input: nothing, output: done },
  'sources.badLines': { input: z.strictObject({ path }), output: z.array(badLine) },
} as const
