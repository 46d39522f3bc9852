import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { openRequests } from '#electron/host/approval-handlers'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import { isMonitorRunning } from '#electron/monitor/lock'
import { closeWorkspace, openWorkspace } from '#electron/monitor/open-workspace'
import { Selection } from '#electron/monitor/query/selection'
import { dataFolder } from '#electron/platform/places'
import { Halts } from '#electron/state/halts'
import { Sessions } from '#electron/state/sessions'
import { print } from '../output'

/** Leaves out the checks of watched files that other commands make, since a prompt waits for it. */
async function countOpenAlerts(home: string): Promise<number> {
  const workspace = openWorkspace(process.env)
  try {
    if (!isMonitorRunning(home)) await readOwnLogs(workspace.store)
    return new Selection(workspace.index.refresh(), {
      alertsOnly: true,
      acknowledged: false,
    }).count()
  } finally {
    closeWorkspace(workspace)
  }
}

async function showStatus({ json, quiet }: { json?: boolean; quiet?: boolean }): Promise<void> {
  const home = dataFolder(process.env)
  const isSetUp = existsSync(home)
  const halts = new Halts(home, new Sessions(home))
  const status = {
    openAlerts: isSetUp ? await countOpenAlerts(home) : 0,
    approvals: openRequests(home).length,
    halted: halts.ofSingleAgents().length,
    isAllHalted: halts.entries().some(({ agent }) => agent === null),
  }
  if (json) return print(toJson(status))
  const parts = [
    status.openAlerts > 0 && plural(status.openAlerts, 'open alert'),
    status.approvals > 0 && `${status.approvals} to approve`,
    status.isAllHalted ? 'all halted' : status.halted > 0 && `${status.halted} halted`,
  ].filter(Boolean)
  if (parts.length > 0 || !quiet)
    await print(`Perch: ${parts.join(', ') || (isSetUp ? 'nothing open' : 'not set up')}`)
}

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('one line for a prompt or a status line: open alerts, waiting approvals and halts')
    .option('-q, --quiet', 'print nothing when there is nothing to report')
    .option('--json', 'print one JSON object')
    .action(showStatus)
}
