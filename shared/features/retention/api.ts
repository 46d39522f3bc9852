import { z } from 'zod'
import { count, instant } from '#shared/api/events'
import { nothing } from '#shared/api/fields'
import { startedJob } from '#shared/api/jobs'

export const MAX_RETENTION_DAYS = 36_500
export const MEGABYTE = 1_000_000
export const MAX_RETENTION_MEGABYTES = 10_000_000

const days = z.int().min(1).max(MAX_RETENTION_DAYS).nullable()

/** Null means no limit. */
export const retention = z.object({
  eventDays: days,
  activityDays: days,
  megabytes: z.int().min(1).max(MAX_RETENTION_MEGABYTES).nullable(),
})
export type Retention = z.infer<typeof retention>

export const DEFAULT_RETENTION: Retention = { eventDays: null, activityDays: 30, megabytes: null }

const usage = z.object({
  bytes: count,
  events: count,
  activity: count,
  oldestEvent: instant.nullable(),
  /** Null while its file cannot be read, and `problem` says why. */
  retention: retention.nullable(),
  problem: z.string().nullable(),
})
export type Usage = z.infer<typeof usage>

/** What a retention would remove now. */
const forecast = z.object({
  events: count,
  activity: count,
  /** Old enough to go, but kept. */
  openAlerts: count,
  /** How far the data is over the size limit, before anything goes by age. */
  excessBytes: count,
})
export type Forecast = z.infer<typeof forecast>

const withRetention = z.strictObject({ retention })

export const retentionMethods = {
  'archive.usage': { input: nothing, output: usage },
  'archive.forecast': { input: withRetention, output: forecast },
  'archive.setRetention': { input: withRetention, output: startedJob },
  'archive.erase': { input: z.strictObject({ isConfirmed: z.literal(true) }), output: z.null() },
} as const
