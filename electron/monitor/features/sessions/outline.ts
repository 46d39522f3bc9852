import { newest } from '#electron/monitor/query/newest'
import { Selection } from '#electron/monitor/query/selection'
import type { Workspace } from '#electron/monitor/workspace'
import { activityOf, type Entry } from './activity-cache'
import { callsOfEvents } from './event-calls'

/** A whole session in order, without the steps' texts. */
export interface Outline {
  agent: string
  entries: Entry[]
  /** By event id, the activity row of its call. */
  calls: Map<number, number>
}

export const isPrompt = ({ moment, subagent }: Entry) => moment === 'prompt' && subagent === null

export function eventsOf({ index }: Workspace, agent: string, search?: string) {
  return newest(new Selection(index.refresh(), { agents: [agent], search }), { limit: Infinity })
}

/** Moves each subagent's steps of a turn up to the first of them. */
function nested(entries: Entry[]): Entry[] {
  const places: (Entry | Entry[])[] = []
  const groups = new Map<string, Entry[]>()
  for (const entry of entries) {
    if (isPrompt(entry)) groups.clear()
    if (entry.subagent === null) places.push(entry)
    else if (groups.has(entry.subagent)) groups.get(entry.subagent)!.push(entry)
    else places.push(groups.set(entry.subagent, [entry]).get(entry.subagent)!)
  }
  return places.flat()
}

/** Activity, events and the user's actions by time, except that an event follows its call. */
export function outlineOf(workspace: Workspace, agent: string, isNested = false): Outline {
  const { store } = workspace
  const activity = activityOf(store, agent)
  const events = eventsOf(workspace, agent).reverse()
  const ids = activity.length > 0 ? events.map(({ id }) => id) : []
  const calls = callsOfEvents(store, agent, ids)

  const loose: Entry[] = []
  const ofCall = new Map<number, Entry[]>()
  for (const { id, time } of events) {
    const entry: Entry = { source: 'e', id, time, subagent: null }
    const call = calls.get(id)
    if (call === undefined) loose.push(entry)
    else if (ofCall.has(call)) ofCall.get(call)!.push(entry)
    else ofCall.set(call, [entry])
  }
  for (const { id, time } of store.actions.aimedAt(agent).reverse())
    loose.push({ source: 'u', id, time, subagent: null })

  const entries: Entry[] = []
  for (const entry of activity.concat(loose).sort((a, b) => a.time - b.time)) {
    entries.push(entry)
    const own = entry.source === 'a' && ofCall.get(entry.id)
    if (own) for (const event of own) entries.push({ ...event, subagent: entry.subagent })
  }
  return { agent, entries: isNested ? nested(entries) : entries, calls }
}
