import { z } from 'zod'
import { DECOY_KINDS, RESPONSES } from '#shared/detection/tripwires/kinds'
import { agentNames, count, instant, perchEvent } from '#shared/api/events'
import { nothing, path } from '#shared/api/fields'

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

const tripwireId = z.strictObject({ id: z.string().min(1).max(100) })

export const tripwireMethods = {
  'tripwires.list': { input: nothing, output: z.array(tripwire) },
  'tripwires.trips': {
    input: tripwireId,
    output: z.object({ events: z.array(perchEvent), agentNames }),
  },
  'tripwires.create': {
    input: decoyRequest,
    output: z.object({
      id: z.string(),
      value: z.string().nullable(),
      secret: z.string().optional(),
      path: z.string().nullable(),
    }),
  },
  'tripwires.import': {
    input: z.strictObject({ path: path.optional() }),
    output: z.object({ files: z.array(z.string()), imported: count, skipped: z.array(z.string()) }),
  },
  'tripwires.test': {
    input: tripwireId.extend({ text: secretText.optional() }),
    output: z.object({
      outcome: z.enum(['trips', 'no-match', 'cannot-test']),
      message: z.string(),
    }),
  },
  'tripwires.watch': {
    input: z.strictObject({ path, label, blocksEdits: z.boolean().optional() }),
    output: tripwire,
  },
  'tripwires.watchAgentFiles': {
    input: z.strictObject({ project: path.optional(), blocksEdits: z.boolean().optional() }),
    output: tripwire,
  },
  'tripwires.update': {
    input: tripwireId.extend({
      isPaused: z.boolean().optional(),
      onSeen: response.optional(),
      onSent: response.optional(),
      blocksEdits: z.boolean().optional(),
    }),
    output: tripwire,
  },
  'tripwires.accept': { input: tripwireId, output: tripwire },
  'tripwires.revoke': { input: tripwireId, output: z.object({ message: z.string() }) },
} as const

/** The one watch that covers all that steers agents goes by this name. */
export const AGENT_FILES_LABEL = 'What steers agents'
