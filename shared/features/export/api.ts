import { z } from 'zod'
import { eventFilter, id } from '#shared/api/events'

export const EXPORT_FORMATS = ['csv', 'jsonl', 'ocsf'] as const
export const exportFormat = z.enum(EXPORT_FORMATS)
export type ExportFormat = z.infer<typeof exportFormat>

export const exportMethods = {
  /** A path to offer, without an extension. */
  'export.suggestPath': { input: z.strictObject({}), output: z.object({ stem: z.string() }) },
  /** `jobId` is null, and nothing is started, when the file exists and `replace` is not set. */
  'export.start': {
    input: z.strictObject({
      format: exportFormat,
      filter: eventFilter,
      path: z.string().min(1).max(4096),
      replace: z.boolean().optional(),
    }),
    output: z.object({ jobId: id.nullable() }),
  },
} as const
