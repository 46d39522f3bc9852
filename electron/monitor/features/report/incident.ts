import type { PerchEvent } from '#shared/api/events'
import { broadIdentityOf, identityOf, type Identifiable } from '#shared/detection/leaks/identity'
import type { ReportSubject } from '#shared/features/report/api'
import type { EventGroup, Incident, Part } from '#shared/features/report/incident'
import type { CallStep, Step } from '#shared/features/sessions/api'
import { UserError } from '#shared/util/errors'
import { SEVERITIES } from '#shared/util/severity'
import { VERSION } from '#electron/platform/version'
import { loadTripwires } from '#electron/state/tripwire-file'
import type { Store } from '#electron/monitor/db/store'
import type { Workspace } from '#electron/monitor/workspace'
import { describeAgents } from '../agents'
import { listCredentials } from '../leaks'
import { sessionOverview, sessionSteps } from '../sessions'

/** A ticket has a size limit, and a reader has one too. */
const MAX_LISTED = 25
const MAX_STEPS = 60
const STEPS_AROUND = { event: 10, session: 3 }

const lastOf = <Item>(items: Item[]): Part<Item> => ({
  items: items.slice(-MAX_LISTED),
  total: items.length,
})

function groupsOf(store: Store, events: PerchEvent[], steps: Step[]): EventGroup[] {
  const calls = new Map(steps.flatMap((step) => (step.type === 'call' ? [[step.key, step]] : [])))
  const callKeys = new Map(
    steps.flatMap((step) => (step.type === 'event' ? [[step.event.id, step.callKey]] : [])),
  )
  const groups = new Map<string, EventGroup>()
  for (const event of events) {
    const call = calls.get(callKeys.get(event.id) ?? '') ?? null
    const key = JSON.stringify([event.rule, event.detail, event.outcome, call?.summary])
    const group: EventGroup = groups.get(key) ?? {
      first: event,
      last: event,
      count: 0,
      call,
      openAlerts: 0,
      acknowledgements: [],
    }
    groups.set(key, group)
    group.last = event
    group.count++
    group.openAlerts += +(event.alert && !event.acknowledged)
    const answer = event.acknowledged ? store.acknowledgements.of(event.id) : null
    const same = group.acknowledgements.find(({ time }) => time === answer?.time)
    if (same) same.count++
    else if (answer) group.acknowledgements.push({ ...answer, count: 1 })
  }
  return [...groups.values()]
}

/** Alerts, then the gravest, in the order in which they happened. */
function mostImportant(groups: EventGroup[]): EventGroup[] {
  const rank = ({ first }: EventGroup) => SEVERITIES.indexOf(first.severity) + (first.alert ? 0 : 9)
  const kept = new Set(groups.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_LISTED))
  return groups.filter((group) => kept.has(group))
}

function toRotate(store: Store, events: PerchEvent[]) {
  const leaks = store.sql.rows<Identifiable>(
    `SELECT rule, value, fingerprint, place, variable, place_line AS placeLine, project FROM events
     WHERE kind = 'leak' AND id IN (SELECT value FROM json_each(?))`,
    JSON.stringify(events.map(({ id }) => id)),
  )
  const identities = new Set(leaks.flatMap((leak) => [identityOf(leak), broadIdentityOf(leak)]))
  return listCredentials(store, 'to-rotate', Infinity, identities).credentials
}

function trippedDecoys(folder: string, events: PerchEvent[]): Incident['decoys'] {
  const tripped = new Set(events.map(({ tripwire }) => tripwire))
  return loadTripwires(folder)
    .decoys.filter(({ id }) => tripped.has(id))
    .map(({ label, planted, kind }) => ({
      label,
      path: planted?.path ?? null,
      isUsersOwn: kind === 'custom',
    }))
}

/** The positions of the steps around these events, or of the last steps if there is no event. */
function positionsAround(steps: Step[], ids: number[], reach: number): number[] {
  const centres = steps.flatMap((step, at) =>
    step.type === 'event' && ids.includes(step.event.id) ? at : [],
  )
  const isNear = (at: number) => centres.some((centre) => Math.abs(at - centre) <= reach)
  return [...steps.keys()].filter((at) => centres.length === 0 || isNear(at)).slice(-MAX_STEPS)
}

function stretchesOf(steps: Step[], positions: number[]): Step[][] {
  const stretches: Step[][] = []
  positions.forEach((at, n) => {
    if (positions[n - 1] !== at - 1) stretches.push([])
    stretches.at(-1)!.push(steps[at]!)
  })
  return stretches
}

const isStopped = (step: Step): step is CallStep =>
  step.type === 'call' && step.ending === 'stopped'

function gather(workspace: Workspace, about: ReportSubject): Incident {
  const { folder, store } = workspace
  const event = 'event' in about ? store.events.byIds([about.event])[0] : null
  if (event === undefined) throw new UserError('No event has that id. It may have been pruned.')
  const id = 'agent' in about ? about.agent : event!.agent
  const steps = id === null ? [] : sessionSteps(workspace, { agent: id, limit: Infinity }).steps
  const eventsIn = (some: Step[]) =>
    some.flatMap((step) => (step.type === 'event' ? step.event : []))

  // A report on one event also tells of its neighbours, which are often the same incident.
  const near = event && positionsAround(steps, [event.id], STEPS_AROUND.event)
  const scope = near ? near.map((at) => steps[at]!) : steps
  const events = id === null ? [event!] : eventsIn(scope)
  const groups = mostImportant(groupsOf(store, events, steps))
  const centres = groups.map(({ first }) => first.id)
  return {
    madeAt: Date.now(),
    version: VERSION,
    head: store.chain.head(),
    agent: describeAgents(workspace, store.agents.byIds([id]))[0] ?? null,
    event,
    groups: { items: groups, total: events.length },
    credentials: toRotate(store, events),
    decoys: trippedDecoys(folder, events),
    responses: lastOf(steps.filter(({ type }) => type === 'action')),
    stopped: lastOf(scope.filter(isStopped)),
    stretches: stretchesOf(steps, near ?? positionsAround(steps, centres, STEPS_AROUND.session)),
    overview: id === null ? null : sessionOverview(workspace, id),
  }
}

export const gatherIncident = (workspace: Workspace, about: ReportSubject) =>
  workspace.store.sql.snapshot(() => gather(workspace, about))
