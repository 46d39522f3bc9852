import { z } from 'zod'
import { count, id } from '#shared/api/events'
import { nothing } from '#shared/api/fields'
import { sourceStatus } from '../sources/api'

/** The database was damaged. Acknowledging the event ends the notice. */
const rebuilt = z.object({ eventId: id, text: z.string() })
export type Rebuilt = z.infer<typeof rebuilt>

const status = z.object({
  version: z.string(),
  dataFolder: z.string(),
  isDemo: z.boolean(),
  events: count,
  agents: count,
  lastEventId: count,
  openAlerts: count,
  sources: z.array(sourceStatus),
  hasRemovedDefaults: z.boolean(),
  /** Why the monitor cannot do its job, if it cannot. */
  problem: z.string().nullable(),
  rebuilt: rebuilt.nullable(),
  /** Changes with each erasure. */
  erasureId: id.nullable(),
})
export type Status = z.infer<typeof status>

export const statusMethods = {
  status: { input: nothing, output: status },
} as const
