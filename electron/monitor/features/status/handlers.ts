import type { Handlers } from '#shared/api/dispatch'
import { messageOf } from '#shared/util/errors'
import { VERSION } from '#electron/platform/version'
import { Selection } from '#electron/monitor/query/selection'
import { rebuildNotice } from '../recovery'
import { stateFileProblem } from './state-files'
import { listSources, type Settings } from '#electron/monitor/ingest/source-list'
import { statusOf } from '#electron/monitor/ingest/source-status'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'
import { keptCounter } from './pruned-counts'

export function statusHandlers(workspace: Workspace, runner: Runner): Handlers<'status'> {
  const { env, folder, store, index, settings } = workspace
  const withoutPruned = keptCounter(workspace)
  let lastGood: Settings | undefined
  return {
    status() {
      let problem = runner.problem() ?? stateFileProblem(workspace)
      try {
        lastGood = settings.read()
      } catch (error) {
        problem = messageOf(error)
      }
      const files = withoutPruned(store.files.totals())
      const sources = lastGood ? listSources(env, lastGood) : []
      const openAlerts = new Selection(index.refresh(), { alertsOnly: true, acknowledged: false })
      return {
        version: VERSION,
        dataFolder: folder,
        isDemo: lastGood?.isDemo ?? false,
        events: store.events.totals().reduce((sum, { count }) => sum + count, 0),
        agents: store.agents.count(),
        lastEventId: index.lastId,
        openAlerts: openAlerts.count(),
        sources: sources.map((source) => statusOf(source, runner.health(source.path), files)),
        hasRemovedDefaults: Boolean(lastGood?.removedDefaults.length),
        problem,
        erasureId: store.actions.erasureId(),
        rebuilt: rebuildNotice(store),
      }
    },
  }
}
