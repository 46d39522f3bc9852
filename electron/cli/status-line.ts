import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { ApprovalRequests } from '../state/approval-requests'
import { Halts } from '../state/halts'
import { Sessions } from '../state/sessions'

export interface StatusOptions {
  json?: boolean
  quiet?: boolean
}

/** What `perch status` prints: one line or none. `openAlerts` is null without a data folder. */
export function statusLines(
  home: string,
  openAlerts: number | null,
  { json, quiet }: StatusOptions,
): string[] {
  const halts = new Halts(home, new Sessions(home))
  const status = {
    openAlerts: openAlerts ?? 0,
    approvals: new ApprovalRequests(home).unanswered().length,
    halted: halts.ofSingleAgents().length,
    isAllHalted: halts.entries().some(({ agent }) => agent === null),
  }
  if (json) return [toJson(status)]
  const parts = [
    status.openAlerts > 0 && plural(status.openAlerts, 'open alert'),
    status.approvals > 0 && `${status.approvals} to approve`,
    status.isAllHalted ? 'all halted' : status.halted > 0 && `${status.halted} halted`,
  ].filter(Boolean)
  if (parts.length === 0 && quiet) return []
  return [`Perch: ${parts.join(', ') || (openAlerts === null ? 'not set up' : 'nothing open')}`]
}
