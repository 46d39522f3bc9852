import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { EventFilter, EventSelection } from '#shared/api/events'
import { UserError } from '#shared/util/errors'
import { storableNote } from '#electron/state/app-masker'
import { ACKNOWLEDGED } from '#electron/monitor/db/block'
import { newestGroups } from '#electron/monitor/query/groups'
import { listedEvents } from '#electron/monitor/query/listed-events'
import { newest } from '#electron/monitor/query/newest'
import { overviewOf } from '#electron/monitor/query/overview'
import { Selection } from '#electron/monitor/query/selection'
import type { ActionResult } from '#electron/monitor/db/acknowledgements'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

const MAX_SUGGESTED_AGENTS = 500

export function liveHandlers(
  { store, index }: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'events'>> {
  const select = (filter: EventFilter) => new Selection(index.refresh(), filter)

  function idsOf(selection: EventSelection, acknowledged: boolean): number[] {
    const ids = 'ids' in selection ? [...new Set(selection.ids)] : select(selection.filter).ids()
    index.refresh()
    const unknown = ids.filter((id) => index.flagsOf(id) === undefined)
    if (unknown.length > 0)
      throw new UserError(`No event has the id ${unknown.slice(0, 10).join(', ')}.`)
    return ids.filter((id) => Boolean(index.flagsOf(id)! & ACKNOWLEDGED) === acknowledged)
  }

  function act(change: () => ActionResult): ActionResult {
    const result = store.sql.write(change)
    runner.onChange()
    return result
  }

  return {
    'events.overview'({ filter, utcOffsetMinutes, importantRulesOnly }) {
      const overview = overviewOf(select(filter), Date.now(), utcOffsetMinutes, importantRulesOnly)
      const agents = [...overview.lanes.map((lane) => lane.agent), ...(filter.agents ?? [])]
      return { ...overview, agentNames: store.agents.names(agents) }
    },

    'events.feed'({ filter, limit }) {
      const selection = select(filter)
      const found = newestGroups(selection, limit + 1)
      const events = listedEvents(
        store,
        found.slice(0, limit).map((group) => group.latestId),
      )
      return {
        groups: events.map((latest, at) => {
          const { latestId: _, ...counts } = found[at]!
          return { ...counts, latest }
        }),
        hasMore: found.length > limit,
        unacknowledged: filter.acknowledged
          ? 0
          : selection.narrowed({ acknowledged: false }).count(),
        upToId: Math.min(filter.upToId ?? Infinity, index.lastId),
        agentNames: store.agents.names(events.map((event) => event.agent)),
      }
    },

    'events.list': ({ filter, limit }) =>
      store.events.byIds(newest(select(filter), { limit }).map(({ id }) => id)),

    'events.count': ({ filter }) => select(filter).extent(),

    'events.get'({ id }) {
      const [event] = listedEvents(store, [id])
      if (!event) throw new UserError(`No event has the id ${id}.`)
      return { event, acknowledgement: store.acknowledgements.of(id) }
    },

    'events.facets': () => ({
      rules: [...new Set(store.events.totals().map(({ rule }) => rule))],
      agentNames: store.agents.names(store.agents.recent(MAX_SUGGESTED_AGENTS).map(({ id }) => id)),
    }),

    'events.acknowledge'({ selection, note }, origin) {
      return act(() =>
        store.acknowledgements.add(
          idsOf(selection, false),
          origin,
          storableNote(store.folder, note),
        ),
      )
    },

    'events.reopen': ({ selection }, origin) =>
      act(() => store.acknowledgements.remove(idsOf(selection, true), origin)),

    'events.undoAcknowledge': ({ actionId }, origin) =>
      act(() => store.acknowledgements.remove(store.acknowledgements.madeBy(actionId), origin)),
  }
}
