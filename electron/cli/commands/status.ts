import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { readOwnLogs } from '#electron/monitor/ingest/own-logs'
import { isMonitorRunning } from '#electron/monitor/lock'
import { closeWorkspace, openWorkspace } from '#electron/monitor/open-workspace'
import { Selection } from '#electron/monitor/query/selection'
import { dataFolder } from '#electron/platform/places'
import { print } from '../output'
import { statusLines, type StatusOptions } from '../status-line'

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

async function showStatus(options: StatusOptions): Promise<void> {
  const home = dataFolder(process.env)
  await print(statusLines(home, existsSync(home) ? await countOpenAlerts(home) : null, options))
}

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('one line for a prompt or a status line: open alerts, waiting approvals and halts')
    .option('-q, --quiet', 'print nothing when there is nothing to report')
    .option('--json', 'print one JSON object')
    .action(showStatus)
}
