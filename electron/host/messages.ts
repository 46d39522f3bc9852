import { z } from 'zod'
import { reply } from '#shared/api/contract'
import { ACTION_ORIGINS } from '#shared/events/vocabulary'

/** What passes between a host (the desktop shell or `perch serve`) and its monitor process. */
export const toMonitor = z.object({
  id: z.int(),
  method: z.string(),
  input: z.unknown(),
  origin: z.enum(ACTION_ORIGINS),
})
export type ToMonitor = z.infer<typeof toMonitor>

export const fromMonitor = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('changed') }),
  z.object({ type: z.literal('alive') }),
  z.object({ type: z.literal('reply'), id: z.int(), reply }),
  z.object({ type: z.literal('refused'), reason: z.string(), isTaken: z.boolean() }),
])
export type FromMonitor = z.infer<typeof fromMonitor>

/** How often a monitor says that it is alive. */
export const HEARTBEAT_MS = 2000
