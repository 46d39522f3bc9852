import type { Input, Output } from '#shared/api/contract'
import type { Step, StepPage, StepSpot, Surroundings } from '#shared/features/sessions/api'
import { UserError } from '#shared/util/errors'
import type { Store } from '#electron/monitor/db/store'
import type { Workspace } from '#electron/monitor/workspace'
import { keyOf, type Entry } from './activity-cache'
import { describeSteps } from './describe-steps'
import { filtered } from './filter'
import { outlineOf } from './outline'

const STEPS_AROUND = 3

export function requireAgent(store: Store, agent: string): void {
  if (store.agents.byIds([agent]).length === 0) throw new UserError(`No agent has the id ${agent}.`)
}

/** A page of a session's steps. `limit` may be infinite. */
export function sessionSteps(workspace: Workspace, input: Input<'sessions.steps'>): StepPage {
  const { agent, filter, isNested, limit } = input
  return workspace.store.sql.snapshot(() => {
    requireAgent(workspace.store, agent)
    const outline = outlineOf(workspace, agent, isNested)
    const entries = filtered(workspace, outline, filter)
    const offset = input.offset ?? Math.max(0, entries.length - limit)
    const steps = describeSteps(workspace, outline, entries.slice(offset, offset + limit))
    return { steps, offset, total: entries.length, unfiltered: outline.entries.length }
  })
}

function positionOf({ sql }: Store, agent: string, entries: Entry[], spot: StepSpot): number {
  const find = (source: string, id: number | undefined) =>
    entries.findIndex((entry) => entry.id === id && entry.source === source)
  if ('key' in spot) return find(spot.key[0]!, Number(spot.key.slice(1)))
  if ('eventId' in spot) return find('e', spot.eventId)
  if ('callId' in spot) {
    const query = `SELECT id FROM activity WHERE agent = ? AND call_id = ? AND moment = 'call' ORDER BY id DESC`
    return find('a', sql.value<number>(query, agent, spot.callId))
  }
  const next = entries.findIndex(({ time }) => time >= spot.time)
  return next < 0 ? entries.length - 1 : next
}

export function locateStep(
  workspace: Workspace,
  { agent, filter, isNested, spot }: Input<'sessions.locate'>,
): Output<'sessions.locate'> {
  return workspace.store.sql.snapshot(() => {
    const entries = filtered(workspace, outlineOf(workspace, agent, isNested), filter)
    const position = positionOf(workspace.store, agent, entries, spot)
    return position < 0 ? null : { position, key: keyOf(entries[position]!) }
  })
}

/** An event's own call, and the steps before and after. */
export function stepsAround(
  workspace: Workspace,
  { eventId, before = STEPS_AROUND, after = STEPS_AROUND }: Input<'sessions.around'>,
): Surroundings {
  const { store } = workspace
  return store.sql.snapshot(() => {
    const event = store.sql.row<{ agent: string | null; callId: string | null }>(
      'SELECT agent, call_id AS callId FROM events WHERE id = ?',
      eventId,
    )
    if (!event) throw new UserError(`No event has the id ${eventId}.`)
    const { agent, callId } = event
    if (agent === null) return { agent, callId, call: null, steps: [] }

    const outline = outlineOf(workspace, agent)
    const { entries, calls } = outline
    const at = positionOf(store, agent, entries, { eventId })
    const callRow = calls.get(eventId)
    const key = `a${callRow}`
    const first = callRow === undefined ? at : positionOf(store, agent, entries, { key })
    const isOfCall = (entry?: Entry) =>
      callRow !== undefined && entry?.source === 'e' && calls.get(entry.id) === callRow
    let last = at
    while (isOfCall(entries[last + 1])) last++
    const shown = entries.slice(Math.max(0, first - before), last + 1 + after)
    const steps: Step[] = describeSteps(workspace, outline, shown)
    const call = steps.find((step) => step.key === key)
    return { agent, callId, call: call?.type === 'call' ? call : null, steps }
  })
}
