import type { Handlers } from '#shared/api/dispatch'
import type { historyMethods } from '#shared/features/history/api'
import type { ActionOrigin, EventFilter } from '#shared/api/events'
import { plural } from '#shared/util/plural'
import { absolutePath } from '#electron/platform/places'
import { facetsOf } from '#electron/monitor/query/facets'
import { listedEvents } from '#electron/monitor/query/listed-events'
import { newest } from '#electron/monitor/query/newest'
import { Selection } from '#electron/monitor/query/selection'
import { lastPathPart } from '#shared/util/paths'
import { Drops } from './drops'
import { importInWords, importProblems, retentionWarnings } from './import-report'
import { WordIndex } from '#electron/monitor/query/search/word-index'
import {
  importDropped,
  importPaths,
  type ImportOptions,
  type ImportSummary,
} from '#electron/monitor/ingest/import'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

const namesOf = ([first = '', ...others]: string[]) =>
  lastPathPart(first) + (others.length > 0 ? ` and ${others.length} more` : '')

export function historyHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<keyof typeof historyMethods> {
  const { env, folder, store, index } = workspace
  const drops = new Drops(folder)

  /** Word lists that are still missing are made in turns, so that a search never stalls the monitor. */
  async function select(filter: EventFilter): Promise<Selection> {
    if (filter.search?.trim()) await WordIndex.of(store).complete()
    return new Selection(index.refresh(), filter)
  }

  const startImport = (
    what: string,
    origin: ActionOrigin,
    run: (options: ImportOptions) => Promise<ImportSummary>,
  ) =>
    runner.jobs.start('import', `Import of ${what}`, async ({ signal, onProgress }) => {
      const summary = await run({
        origin,
        signal,
        onProgress: ({ bytesRead, bytesTotal, events }) =>
          onProgress(bytesRead / bytesTotal, plural(events, 'event')),
      })
      const rest = signal.aborted ? ' Open the log again to add the rest.' : ''
      return {
        summary: summary.files > 0 ? importInWords(summary) + rest : 'Nothing was imported.',
        notes: [...retentionWarnings(workspace, summary), ...importProblems(summary)],
        isTrouble: summary.failures.length > 0,
      }
    })

  return {
    async 'history.page'({ filter, limit, after }) {
      const found = newest(await select(filter), { limit: limit + 1, after })
      const events = listedEvents(
        store,
        found.slice(0, limit).map(({ id }) => id),
      )
      return {
        events,
        hasMore: found.length > limit,
        upToId: Math.min(filter.upToId ?? Infinity, index.lastId),
        agentNames: store.agents.names(events.map(({ agent }) => agent)),
      }
    },

    async 'history.facets'({ filter }) {
      const counts = facetsOf(await select(filter))
      return {
        ...counts,
        agentNames: store.agents.names(counts.facets.agents.map(({ value }) => value)),
      }
    },

    'history.import'(input, origin) {
      const paths = input.paths.map((path) => absolutePath(path, env))
      return startImport(namesOf(paths), origin, (options) => importPaths(store, paths, options))
    },

    async 'history.upload'({ drop, name, data }) {
      await drops.append(drop, name, Buffer.from(data, 'base64'))
      return null
    },

    'history.importDrop'({ drop }, origin) {
      const files = drops.take(drop)
      return startImport(plural(files.size, 'dropped file'), origin, (options) =>
        importDropped(store, files, options),
      )
    },
  }
}
