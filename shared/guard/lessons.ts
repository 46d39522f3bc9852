// What an event adds to the memory of its session and its project.
import { identifiable, isHarmless, placeOf, type LeakRecord } from '../detection/leaks/record'
import { leakType } from '../detection/leaks/types'
import type { Call } from './call'
import { credentialKind } from './checks/credential-sent'
import { carriesData } from './checks/sequences/outbound'
import type { CheckContext } from './context'
import type { Decision, HookEvent } from './event'
import { contactsOf, isLoopback } from './network'
import { shownPath } from './result-source'
import { digestOf, isSameStep, type TrailStep } from './trail'
import { identityOf } from '../detection/leaks/identity'

/** To be kept once it is known that the call or prompt was not refused. */
export interface Lessons {
  steps: TrailStep[]
  /** As hashes. */
  hosts: string[]
}

const MAX_CREDENTIALS_AT_ONCE = 2
const MAX_STEPS = 100

const hasReachedModel = (leak: LeakRecord, project: string | null) =>
  leak.exposure === 'reached' &&
  leak.confidence === 'high' &&
  (leak.class ?? leakType(leak.type).class) === 'secret' &&
  !isHarmless(leak, project)

export function lessonsOf(
  event: HookEvent,
  call: Call,
  { steps = [], leaks = [] }: Decision,
  { session, host }: CheckContext,
): Lessons {
  const credentials = leaks
    .filter((leak) => hasReachedModel(leak, event.project))
    .slice(0, MAX_CREDENTIALS_AT_ONCE)
    .map((leak): TrailStep => {
      const { type } = leak
      const place = placeOf(leak.source)
      const where = place === null ? '' : ` in ${shownPath(place, event, host)}`
      const identity = digestOf(identityOf(identifiable(leak, event.project)))
      return {
        kind: 'credential',
        type,
        identity,
        place: place ?? undefined,
        what: `a credential (${credentialKind(type)})${where}`,
      }
    })
  const all = [...steps, ...credentials]
  const contacts = event.phase === 'call' ? contactsOf({ event, call }) : []
  if (all.length + contacts.length === 0) return { steps: [], hosts: [] }

  const trail = session.trail()
  const isNew = (step: TrailStep, at: number) =>
    ![...trail, ...all.slice(0, at)].some((other) => isSameStep(other, step)) &&
    (trail.length < MAX_STEPS || !trail.some(({ kind }) => kind === step.kind))
  // A harmless look at a host must not be what makes it known.
  const trusted = trail.length === 0 ? contacts : contacts.filter(carriesData)
  return {
    steps: all.filter(isNew),
    hosts: trusted.flatMap(({ host: name }) =>
      name === null || isLoopback(name) || session.knowsHost(event.project, name)
        ? []
        : digestOf(name),
    ),
  }
}
