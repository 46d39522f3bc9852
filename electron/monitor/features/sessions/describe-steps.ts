import type { Step } from '#shared/features/sessions/api'
import { listedEvents } from '#electron/monitor/query/listed-events'
import type { Workspace } from '#electron/monitor/workspace'
import { keyOf, type Entry } from './activity-cache'
import { activityRows, callOf } from './activity-rows'
import { isPrompt, type Outline } from './outline'

const byId = <Row extends { id: number }>(rows: Row[]) => new Map(rows.map((row) => [row.id, row]))

/** `chosen` is in the outline's order. */
function turnsOf({ entries }: Outline, chosen: Entry[]): number[] {
  const turns: number[] = []
  let turn = 0
  for (const entry of entries) {
    if (isPrompt(entry)) turn++
    if (entry === chosen[turns.length]) turns.push(turn)
  }
  return turns
}

/** Fetches the texts of the few steps that are shown. */
export function describeSteps(workspace: Workspace, outline: Outline, chosen: Entry[]): Step[] {
  const { store } = workspace
  const idsOf = (source: Entry['source']) =>
    chosen.filter((entry) => entry.source === source).map(({ id }) => id)
  const activity = byId(activityRows(store, idsOf('a')))
  const events = byId(listedEvents(store, idsOf('e')))
  const actions = byId(idsOf('u').length > 0 ? store.actions.aimedAt(outline.agent) : [])
  const turns = turnsOf(outline, chosen)

  return chosen.map((entry, n): Step => {
    const { source, id, time, subagent } = entry
    const place = { key: keyOf(entry), time, turn: turns[n]! }
    if (source === 'e') {
      const callKey = outline.calls.has(id) ? `a${outline.calls.get(id)}` : null
      return { type: 'event', ...place, event: events.get(id)!, callKey, subagent }
    }
    if (source === 'u') {
      const { type: action, origin, note } = actions.get(id)!
      return { type: 'action', ...place, action, origin, note }
    }
    const row = activity.get(id)!
    if (row.moment === 'call') return { ...callOf(row), ...place }
    const { moment, verdict, toolName, subagentType } = row
    return { type: 'moment', ...place, moment, verdict, toolName, subagent, subagentType }
  })
}
