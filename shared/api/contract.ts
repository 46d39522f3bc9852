import { z } from 'zod'
import { agentMethods } from '../features/agents/api'
import { alertMethods } from '../features/alerts/api'
import { approvalMethods } from '../features/approvals/api'
import { auditMethods } from '../features/audit/api'
import { checkupMethods } from '../features/checkup/api'
import { conversationMethods } from '../features/conversations/api'
import { excerptMethods } from '../features/excerpts/api'
import { exportMethods } from '../features/export/api'
import { historyMethods } from '../features/history/api'
import { inventoryMethods } from '../features/inventory/api'
import { leakMethods } from '../features/leaks/api'
import { liveMethods } from '../features/live/api'
import { policyMethods } from '../features/policy/api'
import { protectionMethods } from '../features/protection/api'
import { reportMethods } from '../features/report/api'
import { retentionMethods } from '../features/retention/api'
import { reviewMethods } from '../features/review/api'
import { ruleMethods } from '../features/rules/api'
import { sessionMethods } from '../features/sessions/api'
import { sourceMethods } from '../features/sources/api'
import { spikeMethods } from '../features/spikes/api'
import { statusMethods } from '../features/status/api'
import { tripwireMethods } from '../features/tripwires/api'
import { jobMethods } from './jobs'
import { setupMethods } from '../features/setup/api'

/** Every call that a window, a browser or the command line can make. */
export const methods = {
  ...agentMethods,
  ...alertMethods,
  ...approvalMethods,
  ...auditMethods,
  ...checkupMethods,
  ...conversationMethods,
  ...excerptMethods,
  ...exportMethods,
  ...historyMethods,
  ...inventoryMethods,
  ...leakMethods,
  ...liveMethods,
  ...policyMethods,
  ...protectionMethods,
  ...setupMethods,
  ...reportMethods,
  ...retentionMethods,
  ...reviewMethods,
  ...ruleMethods,
  ...sessionMethods,
  ...sourceMethods,
  ...spikeMethods,
  ...statusMethods,
  ...tripwireMethods,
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
