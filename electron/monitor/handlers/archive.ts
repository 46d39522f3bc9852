import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { eraseEverything } from '../archive/erase'
import { prune, prunedInWords } from '../archive/prune'
import { forecastOf, saveRetention, usageOf } from '../archive/retention'
import { verdictInWords } from '../archive/verdict-words'
import { verifyHistory } from '../archive/verify'
import type { Workspace } from '../workspace'
import type { Runner } from './runner'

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
