import { z } from 'zod'
import {
  acknowledgement,
  agentNames,
  count,
  eventFilter,
  eventSelection,
  feed,
  id,
  instant,
  overview,
  perchEvent,
} from './events'
import { badLine, sourceStatus } from './sources'

export const MAX_FEED_GROUPS = 5000
export const MAX_NOTE_LENGTH = 1000

const nothing = z.strictObject({})
const done = z.null()
const path = z.string().min(1).max(4096)
const actionResult = z.object({ actionId: id.nullable(), count })

export const status = z.object({
  version: z.string(),
  dataFolder: z.string(),
  isDemo: z.boolean(),
  events: count,
  lastEventId: count,
  openAlerts: count,
  sources: z.array(sourceStatus),
  hasRemovedDefaults: z.boolean(),
  /** Why the monitor cannot do its job, if it cannot. */
  problem: z.string().nullable(),
})
export type Status = z.infer<typeof status>

/** Every call that a window, a browser or the command line can make. */
export const methods = {
  status: { input: nothing, output: status },
  'events.overview': {
    input: z.strictObject({ filter: eventFilter, utcOffsetMinutes: z.int().min(-900).max(900) }),
    output: overview,
  },
  'events.feed': {
    input: z.strictObject({ filter: eventFilter, limit: id.max(MAX_FEED_GROUPS) }),
    output: feed,
  },
  'events.list': {
    input: z.strictObject({ filter: eventFilter, limit: id.max(1000) }),
    output: z.array(perchEvent),
  },
  'events.count': {
    input: z.strictObject({ filter: eventFilter }),
    output: z.object({ count, oldest: instant.nullable(), newest: instant.nullable() }),
  },
  'events.get': {
    input: z.strictObject({ id }),
    output: z.object({ event: perchEvent, acknowledgement: acknowledgement.nullable() }),
  },
  'events.facets': {
    input: nothing,
    output: z.object({ rules: z.array(z.string()), agentNames }),
  },
  'events.acknowledge': {
    input: z.strictObject({
      selection: eventSelection,
      note: z.string().max(MAX_NOTE_LENGTH).optional(),
    }),
    output: actionResult,
  },
  'events.reopen': { input: z.strictObject({ selection: eventSelection }), output: actionResult },
  'events.undoAcknowledge': { input: z.strictObject({ actionId: id }), output: actionResult },
  'sources.add': { input: z.strictObject({ path }), output: done },
  'sources.remove': { input: z.strictObject({ path }), output: done },
  'sources.restoreDefaults': { input: nothing, output: done },
  'sources.badLines': { input: z.strictObject({ path }), output: z.array(badLine) },
} as const

export type Method = keyof typeof methods
export type Input<M extends Method> = z.infer<(typeof methods)[M]['input']>
export type Output<M extends Method> = z.infer<(typeof methods)[M]['output']>
export type Call = <M extends Method>(method: M, input: Input<M>) => Promise<Output<M>>

export function isMethod(name: unknown): name is Method {
  return typeof name === 'string' && Object.hasOwn(methods, name)
}

type Schemas = { [M in Method]: { input: z.ZodType<Input<M>>; output: z.ZodType<Output<M>> } }
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the same table, indexed by a generic
export const schemas = methods as Schemas

export const reply = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), value: z.unknown() }),
  z.object({ ok: z.literal(false), error: z.string() }),
])
export type Reply = z.infer<typeof reply>

/** Turns any transport into the typed API, checking each answer on the way in. */
export function typedCall(send: (method: Method, input: unknown) => Promise<unknown>): Call {
  return async (method, input) => {
    const answer = reply.parse(await send(method, input))
    if (!answer.ok) throw new Error(answer.error)
    return schemas[method].output.parse(answer.value)
  }
}
