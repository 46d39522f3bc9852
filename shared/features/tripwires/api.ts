import { z } from 'zod'
import { DECOY_KINDS, RESPONSES } from './kinds'
import { count, instant } from '#shared/api/events'

export const response = z.enum(RESPONSES)
export const label = z.string().max(100).optional()
export const secretText = z.string().max(500_000)

export const decoyRequest = z.strictObject({
  kind: z.enum(DECOY_KINDS),
  label,
  /** The user's own text, for the kind `custom`. */
  value: secretText.optional(),
  /** A new file, or a folder to make one in. */
  path: z.string().min(1).max(4096).optional(),
  onSeen: response.optional(),
  onSent: response.optional(),
})
export type DecoyRequest = z.infer<typeof decoyRequest>

const common = z.object({
  id: z.string(),
  label: z.string(),
  createdAt: instant,
  /** Tripped while a trip is not acknowledged or a change not accepted. It still trips again. */
  state: z.enum(['armed', 'tripped', 'paused']),
  trips: count,
  openTrips: count,
})

const decoy = common.extend({
  kind: z.enum(DECOY_KINDS),
  onSeen: response,
  onSent: response,
  path: z.string().nullable(),
  file: z.enum(['present', 'changed', 'missing']).nullable(),
})
export type DecoyStatus = z.infer<typeof decoy>

export const FILE_CHANGES = ['changed', 'added', 'deleted'] as const
export type FileChange = (typeof FILE_CHANGES)[number]

const watch = common.extend({
  kind: z.literal('file'),
  paths: z.array(z.string()),
  blocksEdits: z.boolean(),
  files: count,
  /** Differences from the accepted state; at most 100 are listed. */
  changeCount: count,
  changes: z.array(z.object({ path: z.string(), change: z.enum(FILE_CHANGES) })),
})
export type WatchStatus = z.infer<typeof watch>

export const tripwire = z.union([decoy, watch])
export type TripwireStatus = z.infer<typeof tripwire>
