import { existsSync } from 'node:fs'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { plural } from '#shared/util/plural'
import { absolutePath } from '#electron/platform/places'
import { checkedDestination, suggestedStem } from './destination'
import { exportToFile } from './export'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

export function exportHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'export'>> {
  const { env, store } = workspace
  return {
    'export.suggestPath': () => ({ stem: suggestedStem(env, 'events') }),

    'export.start'({ format, filter, path: typed, replace = false }, origin) {
      const path = checkedDestination(workspace, absolutePath(typed, env))
      if (!replace && existsSync(path)) return { jobId: null }
      return runner.jobs.start('export', 'Export', async ({ signal, onProgress }) => {
        const events = await exportToFile(store, {
          format,
          filter,
          path,
          replace,
          origin,
          signal,
          onProgress: (fraction, count) => onProgress(fraction, plural(count, 'event')),
        })
        return {
          summary: `Wrote ${plural(events, 'event')} to \`${path}\`.`,
          notes: [],
          isTrouble: false,
        }
      })
    },
  }
}
