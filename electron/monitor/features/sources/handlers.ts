import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import { UserError } from '#shared/util/errors'
import { absolutePath } from '#electron/platform/places'
import { belongsTo } from '#electron/monitor/ingest/layout'
import { defaultSources, listSources, type Settings } from '#electron/monitor/ingest/source-list'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'
import { MINUTE_MS } from '#shared/util/time'

const MAX_BAD_LINES = 100
/** A source that comes back this soon was removed by mistake, so what it got meanwhile is news. */
const UNDO_MS = 10 * MINUTE_MS

export function sourceHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'sources'>> {
  const { env, store, settings } = workspace
  const isDefault = (path: string) => defaultSources(env).some((source) => source.path === path)
  const pathsOf = (state: Settings) => listSources(env, state).map(({ path }) => path)

  /** Runs under the database's write lock, so that two processes cannot undo each other. */
  function change(origin: ActionOrigin, edit: (state: Settings) => void): null {
    store.sql.write(() => {
      const state = settings.read()
      const before = pathsOf(state)
      edit(state)
      const after = pathsOf(state)
      for (const path of after.filter((added) => !before.includes(added))) {
        const removedAt = store.actions.lastRemovalOf(path) ?? -Infinity
        if (Date.now() - removedAt < UNDO_MS) store.watched.begin(path, removedAt)
        store.actions.record('add-source', origin, { path })
      }
      for (const path of before.filter((removed) => !after.includes(removed))) {
        store.actions.record('remove-source', origin, { path })
        store.watched.end(path)
      }
      settings.write(state)
    })
    runner.onSourcesChanged()
    return null
  }

  return {
    'sources.add'(input, origin) {
      const path = absolutePath(input.path, env)
      return change(origin, (state) => {
        state.removedDefaults = state.removedDefaults.filter((other) => other !== path)
        if (!pathsOf(state).includes(path)) state.sources.push(path)
      })
    },

    'sources.remove': ({ path }, origin) =>
      change(origin, (state) => {
        if (!pathsOf(state).includes(path)) throw new UserError(`${path} is not a source.`)
        state.sources = state.sources.filter((other) => other !== path)
        if (isDefault(path)) state.removedDefaults.push(path)
      }),

    'sources.restoreDefaults': (_input, origin) =>
      change(origin, (state) => void (state.removedDefaults = [])),

    'sources.badLines'({ path }) {
      const files = store.files.totals().filter((file) => belongsTo(file.path, path))
      return store.files.latestBadLines(
        files.map(({ id }) => id),
        MAX_BAD_LINES,
      )
    },
  }
}
