import { Command, CommanderError } from 'commander'
import { codeOf, messageOf } from '#shared/util/errors'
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
import { EXIT, warn } from './output'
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
import { logUnexpected } from '../platform/errors'

const AFTER_HELP = `
Environment:
  PERCH_HOME   the data folder (default ~/.perch)
  PERCH_POLL   set it to poll logs instead of asking for file notifications

Exit codes: 0 done, 1 failed, 2 wrong usage. \`scan\` and \`review\` have their own.`

const program = new Command('perch')
  .description('Watch what your AI coding agents trip over. With no command, opens the window.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the usage.')
  .addHelpText('after', AFTER_HELP)
  .exitOverride()
  // An upgrade reaches the installed guard with the first command. The doctor must see it as it is.
  .hook('preAction', (_program, command) => {
    const isOnlyLooking =
      ['doctor', 'demo', 'scan', 'check'].includes(command.name()) || 'dryRun' in command.opts()
    if (isOnlyLooking) return
    startDiagnosticLog(process.env, 'command')
    refreshLauncher(process.env, APP_FILES.guard)
  })

for (const add of [
  addOpenCommand,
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

process.umask(0o077)
// `perch events | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : EXIT.failed))

const words = process.argv.slice(2)
program
  .parseAsync(words.length > 0 ? words : ['open'], { from: 'user' })
  .catch((error: unknown) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage
    else {
      logUnexpected('run a command', error)
      warn(messageOf(error))
      process.exitCode = EXIT.failed
    }
  })
