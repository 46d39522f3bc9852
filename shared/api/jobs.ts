import { z } from 'zod'
import { id } from './events'

export const JOB_KINDS = [
  'import',
  'export',
  'verify',
  'prune',
  'scan',
  'review',
  'checkup',
] as const
export type JobKind = (typeof JOB_KINDS)[number]

export const jobOutcome = z.object({
  summary: z.string(),
  /** What the user should know beyond the summary, a line each. */
  notes: z.array(z.string()),
  isTrouble: z.boolean(),
})
export type JobOutcome = z.infer<typeof jobOutcome>

/** Work that outlasts a call. It goes on if the window is closed. */
export const job = jobOutcome.extend({
  id,
  kind: z.enum(JOB_KINDS),
  title: z.string(),
  state: z.enum(['running', 'done', 'cancelled', 'failed']),
  fraction: z.number().min(0).max(1),
})
export type Job = z.infer<typeof job>

export const startedJob = z.object({ jobId: id })

const oneJob = { input: z.strictObject({ id }), output: z.null() }

export const jobMethods = {
  'jobs.list': { input: z.strictObject({}), output: z.array(job) },
  'jobs.cancel': oneJob,
  'jobs.dismiss': oneJob,
} as const
