import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { eraseEverything } from './erase'
import { prune, prunedInWords } from './prune'
import { forecastOf, saveRetention, usageOf } from './retention'
import { verdictInWords } from '../audit/verdict-words'
import { verifyHistory } from '../audit/verify'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

export function archiveHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'archive'>> {
  const { jobs } = runner
  return {
    'archive.head': () => workspace.store.chain.head(),

    'archive.verify': ({ head }) =>
      jobs.start('verify', 'History check', async (control) =>
        verdictInWords(await verifyHistory(workspace.folder, head, control)),
      ),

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
