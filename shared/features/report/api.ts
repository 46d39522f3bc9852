import { z } from 'zod'
import { id } from '#shared/api/events'
import { path } from '#shared/api/fields'

/** A whole session, or one event within its session. */
const about = z.union([
  z.strictObject({ agent: z.string().min(1).max(4096) }),
  z.strictObject({ event: id }),
])
export type ReportSubject = z.infer<typeof about>

export const reportMethods = {
  'report.get': {
    input: z.strictObject({ about }),
    output: z.object({ markdown: z.string(), suggestedPath: z.string() }),
  },
  /** Never replaces a file. */
  'report.save': { input: z.strictObject({ about, path }), output: z.object({ path }) },
} as const
