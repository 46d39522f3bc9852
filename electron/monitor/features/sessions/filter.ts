import { STEP_KINDS, type StepFilter, type StepKind } from '#shared/features/sessions/api'
import { foldForSearch, searchWords } from '#shared/util/search-words'
import type { Workspace } from '#electron/monitor/workspace'
import type { Entry } from './activity-cache'
import { holdsWords } from './call-text'
import { eventsOf, type Outline } from './outline'

const ACTIVITY_OF_KIND: Record<StepKind, string> = {
  calls: `moment = 'call'`,
  prompts: `moment = 'prompt'`,
  events: 'false',
  actions: 'false',
  reads: 'reads IS NOT NULL',
  writes: 'writes IS NOT NULL',
  network: 'hosts IS NOT NULL',
  problems: `(moment = 'call' AND (verdict != 'allowed' OR ending != 'ok'))`,
}

/** The ids that pass, for each source of steps. */
function matches(workspace: Workspace, agent: string, { text = '', kinds = [] }: StepFilter) {
  const { store } = workspace
  const chosen = STEP_KINDS.filter((kind) => kinds.includes(kind))
  const allows = (kind: StepKind) => chosen.length === 0 || chosen.includes(kind)
  const ofKind = chosen.map((kind) => ACTIVITY_OF_KIND[kind]).join(' OR ') || 'true'
  const { condition, values } = holdsWords(store, text)
  const activity = store.sql.values<number>(
    `SELECT id FROM activity WHERE agent = @agent AND (${ofKind}) AND ${condition}`,
    { agent, ...values },
  )
  const events = allows('events') ? eventsOf(workspace, agent, text) : []
  const actions = (allows('actions') ? store.actions.aimedAt(agent) : []).filter(({ type, note }) =>
    searchWords(text).every((word) => foldForSearch(`${type} ${note ?? ''}`).includes(word)),
  )
  return {
    a: new Set(activity),
    e: new Set(events.map(({ id }) => id)),
    u: new Set(actions.map(({ id }) => id)),
  }
}

export function filtered(workspace: Workspace, outline: Outline, filter: StepFilter = {}): Entry[] {
  const { text, kinds, subagent } = filter
  const entries = subagent
    ? outline.entries.filter((entry) => entry.subagent === subagent)
    : outline.entries
  if (!text?.trim() && !kinds?.length) return entries
  const passing = matches(workspace, outline.agent, filter)
  return entries.filter(({ source, id }) => passing[source].has(id))
}
