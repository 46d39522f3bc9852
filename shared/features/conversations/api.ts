import { z } from 'zod'
import { count, instant } from '#shared/api/events'
import { startedJob } from '#shared/api/jobs'

const nothing = z.strictObject({})

export const conversationMethods = {
  'conversations.status': {
    input: nothing,
    output: z.object({
      folder: z.string(),
      conversations: count,
      /** When a scan last ran to its end. */
      lastScan: instant.nullable(),
    }),
  },
  /** Gives the running scan, if there is one. */
  'conversations.scan': { input: nothing, output: startedJob },
} as const
