import { AGENT_NAMES } from '#shared/agents/kinds'
import type { ApprovalRequest } from '#shared/features/approvals/api'
import { printable } from '#shared/util/printable'
import { useApiQuery, useCustomQuery } from '../../api/query'
import { call } from '../../api/client'

/** The host answers these calls itself, so approvals work while the monitor is away. */
export const FROM_HOST = { needsMonitor: false, pauseMs: 50 }

export const useRequests = () => useApiQuery('approvals.list', {}, FROM_HOST)

export const isWaiting = ({ state }: ApprovalRequest) => state === 'waiting'

/** Only the monitor knows nicknames. Without it, an agent goes by its kind and project. */
export function useAgentName(id: string | null, plainName: string): string {
  const { data } = useCustomQuery(
    ['nickname', id],
    async () => {
      // A session's first call can be asked about before the monitor has heard of the session.
      const agent = id === null ? null : await call('agents.get', { id }).catch(() => null)
      return agent?.nickname ? agent.name : null
    },
    { pauseMs: 2000 },
  )
  return printable(data ?? plainName)
}

/** "Claude Code in /work/shop" */
export function whereFrom({ kind, project, folder }: ApprovalRequest): string {
  const place = project === null ? '' : ` in ${project}`
  const elsewhere = folder === null || folder === project ? '' : `, running in ${folder}`
  return printable(AGENT_NAMES[kind] + place + elsewhere)
}
