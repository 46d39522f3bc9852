import type { Handlers } from '#shared/api/dispatch'
import type { retentionMethods } from '#shared/features/retention/api'
import { eraseEverything } from './erase'
import { prune, prunedInWords } from './prune'
import { forecastOf, saveRetention, usageOf } from './retention'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

export function retentionHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<keyof typeof retentionMethods> {
  const { jobs } = runner
  return {
    'archive.usage': () => usageOf(workspace),

    'archive.forecast': ({ retention }) => forecastOf(workspace, retention),

    'archive.setRetention'({ retention }, origin) {
      saveRetention(workspace, retention, origin)
      return jobs.start('prune', 'Retention', async (control) =>
        prunedInWords(await prune(workspace, origin, control)),
      )
    },

    async 'archive.erase'(_input, origin) {
      // An import would go on adding, and a check or an export holds on to the old pages.
      await jobs.stop()
      await eraseEverything(workspace, origin).finally(() => runner.onChange())
      return null
    },
  }
}
