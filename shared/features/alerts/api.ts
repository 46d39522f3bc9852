import { z } from 'zod'
import { DAY_MS } from '#shared/util/time'
import { count, id, instant } from '#shared/api/events'
import { view } from '#shared/api/push'

export const MAX_SNOOZE_MS = 30 * DAY_MS

const name = z.string().min(1).max(4096)
export const snoozeTarget = z.union([
  z.strictObject({ rule: name }),
  z.strictObject({ agent: name }),
])
export type SnoozeTarget = z.infer<typeof snoozeTarget>

/** `name` is the rule's title or the agent's name. */
export const snooze = z.object({ target: snoozeTarget, name: z.string(), until: instant })
export type Snooze = z.infer<typeof snooze>

/** A notification, and what a click on it opens. */
export const notice = z.object({ title: z.string(), body: z.string(), view })
export type Notice = z.infer<typeof notice>

export const alertMethods = {
  'alerts.settings': {
    input: z.strictObject({}),
    output: z.object({ notifies: z.boolean(), snoozes: z.array(snooze) }),
  },
  'alerts.configure': { input: z.strictObject({ notifies: z.boolean() }), output: z.null() },
  'alerts.snooze': {
    input: z.strictObject({ target: snoozeTarget, forMs: id.max(MAX_SNOOZE_MS) }),
    output: snooze,
  },
  'alerts.endSnooze': {
    input: z.strictObject({ target: snoozeTarget }),
    output: z.object({ wasSnoozed: z.boolean() }),
  },
  // Hands each alert out once, whoever asks. `waitMs` is set while some are being held back.
  'alerts.take': {
    input: z.strictObject({ openedAt: instant }),
    output: z.object({ notice: notice.nullable(), waitMs: count.nullable() }),
  },
} as const
