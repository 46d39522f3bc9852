import type { TimelineEntry } from '#shared/features/agents/api'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { UserError } from '#shared/util/errors'
import { storableNote } from '#electron/state/app-masker'
import { haltHandlers } from '#electron/host/halt-handlers'
import { stepsFrom } from '#shared/guard/trail'
import { Trails } from '#electron/state/trails'
import { describeAgents, listAgents } from './list-agents'
import { newest } from '#electron/monitor/query/newest'
import { Selection } from '#electron/monitor/query/selection'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'
import { actionsOn, latestActivity } from './activity'
import { agentRows } from './agent-rows'

export function agentHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'agents' | 'halts'>> {
  const { store, index } = workspace
  const unknown = (id: string) => new UserError(`No agent has the id ${id}.`)
  return {
    ...haltHandlers(workspace.env),

    'agents.list': ({ limit = -1 }) => listAgents(workspace, limit),

    'agents.get'({ id }) {
      const [agent] = describeAgents(workspace, agentRows(workspace, [id]))
      if (!agent) throw unknown(id)
      return agent
    },

    'agents.timeline'({ id, limit }) {
      const latest = newest(new Selection(index.refresh(), { agents: [id] }), { limit })
      const events = store.events.byIds(latest.map((event) => event.id))
      const times = new Map(latest.map((event) => [event.id, event.time]))
      const entries: TimelineEntry[] = [
        ...actionsOn(store, id, limit),
        ...events.map((event) => ({ type: 'event' as const, time: times.get(event.id)!, event })),
        ...latestActivity(store, id, limit),
      ]
      return entries.sort((a, b) => b.time - a.time).slice(0, limit)
    },

    'agents.clearSuspicion'({ id }, origin) {
      const trails = new Trails(store.folder)
      if (stepsFrom(trails.of(id), 'injection').length === 0) return { wasSuspected: false }
      store.sql.write(() => {
        store.actions.record('clear-suspicion', origin, { agent: id })
        trails.clearSuspicion(id)
      })
      runner.onChange()
      return { wasSuspected: true }
    },

    'agents.rename'({ id, nickname }) {
      if (!store.agents.rename(id, storableNote(store.folder, nickname))) throw unknown(id)
      runner.onChange()
      return null
    },
  }
}
