import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { findConversations, transcriptsFolder } from '#electron/monitor/transcripts/index'
import { Positions } from './positions'
import { scanConversations } from './scan'
import { scanInWords } from './scan-words'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

const MAX_NOTES = 50

export function conversationHandlers(
  workspace: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'conversations'>> {
  const { env, store } = workspace
  return {
    'conversations.status': async () => ({
      folder: transcriptsFolder(env),
      conversations: (await findConversations(env)).length,
      lastScan: new Positions(store.sql).lastScan(),
    }),

    'conversations.scan'() {
      const running = runner.jobs
        .list()
        .find((job) => job.kind === 'scan' && job.state === 'running')
      if (running) return { jobId: running.id }
      return runner.jobs.start('scan', 'Conversation scan', async (control) => {
        const summary = await scanConversations(workspace, {
          ...control,
          onFound: () => runner.onChange(),
        })
        const notes = [...summary.failures, ...summary.warnings]
        const more = notes.splice(MAX_NOTES).length
        return {
          summary: scanInWords(summary),
          notes: more > 0 ? [...notes, `And ${more} more.`] : notes,
          isTrouble: summary.failures.length > 0,
        }
      })
    },
  }
}
