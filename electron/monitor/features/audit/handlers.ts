import type { Handlers } from '#shared/api/dispatch'
import type { auditMethods } from '#shared/features/audit/api'
import type { Runner } from '#electron/monitor/runner'
import type { Workspace } from '#electron/monitor/workspace'
import { auditTrail } from './audit-trail'
import { verdictInWords } from './verdict-words'
import { verifyHistory } from './verify'

export function auditHandlers(
  { folder, store }: Workspace,
  { jobs }: Runner,
): Handlers<keyof typeof auditMethods> {
  return {
    'history.audit': ({ topic, offset, limit }) => auditTrail(store, topic, offset, limit),

    'archive.head': () => store.chain.head(),

    'archive.verify': ({ head }) =>
      jobs.start('verify', 'History check', async (control) =>
        verdictInWords(await verifyHistory(folder, head, control)),
      ),
  }
}
