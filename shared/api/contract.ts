import { z } from 'zod'
import { agent, halt, timelineEntry } from '../features/agents/api'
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
import {
  installPlan,
  installTarget,
  policy,
  protection,
  seenTool,
} from '../features/protection/api'
import { badLine, sourceStatus } from '../features/sources/api'
import { decoyRequest, label, response, secretText, tripwire } from '../features/tripwires/api'
import { spikeMethods } from '../features/spikes/api'
import { alertMethods } from '../features/alerts/api'
import { exportMethods } from '../features/export/api'
import { archiveMethods } from '../features/retention/api'
import { historyMethods } from '../features/history/api'
import { jobMethods } from './jobs'
import { leakMethods } from '../features/leaks/api'
import { ruleMethods } from '../features/rules/api'
import { conversationMethods } from '../features/conversations/api'
import { reviewMethods } from '../features/review/api'

export const MAX_FEED_GROUPS = 5000
export const MAX_NOTE_LENGTH = 1000

const nothing = z.strictObject({})
const done = z.null()
const path = z.string().min(1).max(4096)
const agentId = z.string().min(1).max(4096)
const note = z.string().max(MAX_NOTE_LENGTH).optional()
const tripwireId = z.strictObject({ id: z.string().min(1).max(100) })
const installChange = z.strictObject({ target: installTarget, isDryRun: z.boolean() })
const actionResult = z.object({ actionId: id.nullable(), count })

/** The database was damaged. Acknowledging the event ends the notice. */
const rebuilt = z.object({ eventId: id, text: z.string() })
export type Rebuilt = z.infer<typeof rebuilt>

export const status = z.object({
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
      note,
    }),
    output: actionResult,
  },
  'events.reopen': { input: z.strictObject({ selection: eventSelection }), output: actionResult },
  'events.undoAcknowledge': { input: z.strictObject({ actionId: id }), output: actionResult },
  'sources.add': { input: z.strictObject({ path }), output: done },
  'sources.remove': { input: z.strictObject({ path }), output: done },
  'sources.restoreDefaults': { input: nothing, output: done },
  'sources.badLines': { input: z.strictObject({ path }), output: z.array(badLine) },
  'agents.list': { input: z.strictObject({ limit: id.optional() }), output: z.array(agent) },
  'agents.get': { input: z.strictObject({ id: agentId }), output: agent },
  'agents.timeline': {
    input: z.strictObject({ id: agentId, limit: id.max(5000) }),
    output: z.array(timelineEntry),
  },
  'agents.rename': {
    input: z.strictObject({ id: agentId, nickname: z.string().max(60) }),
    output: done,
  },
  // A null agent stands for all of them.
  'halts.halt': {
    input: z.strictObject({ agent: agentId.nullable(), reason: note }),
    output: halt.extend({ warning: z.string().nullable() }),
  },
  'halts.resume': {
    input: z.strictObject({ agent: agentId.nullable() }),
    output: z.object({ wasHalted: z.boolean() }),
  },
  'halts.terminate': {
    input: z.strictObject({ agent: agentId, reason: note }),
    output: z.object({ pid: id }),
  },
  'halts.list': {
    input: nothing,
    output: z.object({ all: halt.nullable(), agents: z.array(halt) }),
  },
  'policy.get': {
    input: nothing,
    output: z.object({ policy, problem: z.string().nullable(), seenTools: z.array(seenTool) }),
  },
  'policy.set': { input: z.strictObject({ policy }), output: policy },
  'protection.check': {
    input: z.strictObject({ retest: z.boolean().optional(), project: path.optional() }),
    output: z.array(protection),
  },
  'protection.install': { input: installChange, output: installPlan },
  'protection.uninstall': { input: installChange, output: installPlan },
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
  ...spikeMethods,
  ...alertMethods,
  ...exportMethods,
  ...archiveMethods,
  ...historyMethods,
  ...leakMethods,
  ...ruleMethods,
  ...conversationMethods,
  ...reviewMethods,
  ...jobMethods,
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

/** A window left open across an upgrade can get answers that it does not know. */
function readAnswer<Value>(schema: z.ZodType<Value>, answer: unknown): Value {
  const { success, data, error } = schema.safeParse(answer)
  if (success) return data
  throw new Error('Perch’s answer could not be read. If it was upgraded, open it again.', {
    cause: error,
  })
}

/** Turns any transport into the typed API, checking each answer on the way in. */
export function typedCall(send: (method: Method, input: unknown) => Promise<unknown>): Call {
  return async (method, input) => {
    const answer = readAnswer(reply, await send(method, input))
    if (!answer.ok) throw new Error(answer.error)
    return readAnswer(schemas[method].output, answer.value)
  }
}
