import { z } from 'zod'
import { count, id } from './events'

export const monitorState = z.object({
  phase: z.enum(['starting', 'running', 'restarting', 'failed']),
  /** How many times the monitor has been restarted after a crash. */
  restarts: count,
  reason: z.string().nullable(),
})
export type MonitorState = z.infer<typeof monitorState>

export const SCREENS = [
  'approvals',
  'live',
  'agents',
  'leaks',
  'tripwires',
  'history',
  'checkup',
  'inventory',
  'policy',
  'settings',
  'setup',
] as const
export type Screen = (typeof SCREENS)[number]

export const view = z.union([
  z.enum([...SCREENS, 'alerts', 'shortcuts', 'palette']),
  z.object({ event: id }),
])
export type View = z.infer<typeof view>

/** What the host tells a window unasked. `changed` carries no data: the window asks again. */
export const push = z.discriminatedUnion('type', [
  z.object({ type: z.literal('changed') }),
  z.object({ type: z.literal('monitor'), state: monitorState }),
  z.object({ type: z.literal('open'), view }),
])
export type Push = z.infer<typeof push>
