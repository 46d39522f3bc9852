import { Command } from 'commander'
import { refreshLauncher } from '../install/guard-repair'
import { APP_FILES } from '../platform/app-files'
import { VERSION } from '../platform/version'
import { addAckCommand } from './commands/ack'
import { addAgentsCommand } from './commands/agents'
import { addApprovalCommands } from './commands/approvals'
import { addCheckCommand } from './commands/check'
import { addCheckupCommand } from './commands/checkup'
import { addDemoCommand } from './commands/demo'
import { addDoctorCommand } from './commands/doctor'
import { addHaltCommands } from './commands/halt'
import { addHookHelp } from './commands/hook'
import { addIncidentCommands } from './commands/incidents'
import { addInstallCommands } from './commands/install'
import { addPolicyCommand } from './commands/policy'
import { addEventsCommand } from './commands/events'
import { addImportCommand } from './commands/import'
import { addOpenCommand } from './commands/open'
import { addServeCommand } from './commands/serve'
import { addSourcesCommand } from './commands/sources'
import { addStatsCommand } from './commands/stats'
import { addTripwireCommand } from './commands/tripwire'
import { addSpikeCommands } from './commands/spikes'
import { addSnoozeCommand } from './commands/snooze'
import { addExportCommand } from './commands/export'
import { addVerifyCommand } from './commands/verify'
import { addRetentionCommands } from './commands/retention'
import { addAuditCommand } from './commands/audit'
import { addScanCommand } from './commands/scan'
import { addRulesCommand } from './commands/rules'
import { addInventoryCommand } from './commands/inventory'
import { addLeaksCommand } from './commands/leaks'
import { addReviewCommand } from './commands/review'
import { startDiagnosticLog } from '../platform/diagnostic-log'
import { addSetupCommand } from './commands/setup'
import { addStatusCommand } from './commands/status'

const AFTER_HELP = `
Environment:
  PERCH_HOME   the data folder (default ~/.perch)
  PERCH_POLL   set it to poll logs instead of asking for file notifications

Exit codes: 0 done, 1 failed, 2 wrong usage. \`scan\` and \`review\` have their own.`

const isPromptStatus = (command: Command) => command.name() === 'status' && !command.parent?.parent

export const program = new Command('perch')
  .description('Watch what your AI coding agents trip over. With no command, opens the window.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the usage.')
  .addHelpText('after', AFTER_HELP)
  .exitOverride()
  // An upgrade reaches the installed guard with the first command. The doctor must see it as it is.
  .hook('preAction', (_program, command) => {
    const isOnlyLooking =
      ['doctor', 'demo', 'scan', 'check'].includes(command.name()) ||
      isPromptStatus(command) ||
      'dryRun' in command.opts()
    if (isOnlyLooking) return
    startDiagnosticLog(process.env, 'command')
    refreshLauncher(process.env, APP_FILES.guard)
  })

for (const add of [
  addOpenCommand,
  addSetupCommand,
  addStatusCommand,
  addServeCommand,
  addDemoCommand,
  addImportCommand,
  addEventsCommand,
  addStatsCommand,
  addAckCommand,
  addAuditCommand,
  addSourcesCommand,
  addAgentsCommand,
  addIncidentCommands,
  addHaltCommands,
  addApprovalCommands,
  addInstallCommands,
  addDoctorCommand,
  addPolicyCommand,
  addCheckCommand,
  addCheckupCommand,
  addInventoryCommand,
  addTripwireCommand,
  addSpikeCommands,
  addSnoozeCommand,
  addExportCommand,
  addVerifyCommand,
  addRetentionCommands,
  addScanCommand,
  addRulesCommand,
  addLeaksCommand,
  addReviewCommand,
  addHookHelp,
]) {
  add(program)
}
