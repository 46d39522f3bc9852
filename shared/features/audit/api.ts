import { z } from 'zod'
import { count, id } from '#shared/api/events'
import { nothing } from '#shared/api/fields'
import { startedJob } from '#shared/api/jobs'

/** A link's number and hash. */
export const HEAD_PATTERN = /^[1-9]\d{0,14}:[0-9a-f]{64}$/
export const HEAD_HINT = 'A head is a number, a colon and 64 hexadecimal digits.'

export const AUDIT_TOPICS = ['alerts', 'agents', 'settings', 'data'] as const
export type AuditTopic = (typeof AUDIT_TOPICS)[number]

export const auditEntry = z.object({
  id,
  time: z.string(),
  type: z.string(),
  origin: z.string(),
  /** What was done, in words. */
  text: z.string(),
  note: z.string().nullable(),
  /** The first event that it concerns. */
  event: id.nullable(),
})
export type AuditEntry = z.infer<typeof auditEntry>

export const auditMethods = {
  'history.audit': {
    input: z.strictObject({
      topic: z.enum(AUDIT_TOPICS).optional(),
      offset: count,
      limit: id.max(1000),
    }),
    output: z.object({ entries: z.array(auditEntry), total: count }),
  },
  'archive.head': { input: nothing, output: z.string().nullable() },
  'archive.verify': {
    input: z.strictObject({ head: z.string().regex(HEAD_PATTERN, HEAD_HINT).optional() }),
    output: startedJob,
  },
} as const

/** How many pairs of rule and agent an acknowledgement names. */
export const MAX_NAMED = 3
