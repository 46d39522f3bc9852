import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { plural } from '#shared/util/plural'
import { localTime } from '#shared/util/plain-output'
import { absolutePath, homeFolder } from '#electron/platform/places'
import { checkedDestination } from './destination'
import { exportToFile } from './export'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

export function exportHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'export'>> {
  const { env, store } = workspace
  return {
    'export.suggestPath'() {
      const folder = existsSync(join(homeFolder(env), 'Downloads')) ? '~/Downloads' : '~'
      const moment = localTime(Date.now()).slice(0, 16).replace(' ', '-').replace(':', '')
      return { stem: `${folder}/perch-events-${moment}` }
    },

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
