import { Argument, Option, type Command } from 'commander'
import { PRESET_WORDS } from '#shared/features/policy/api'
import type { InstallPlan } from '#shared/features/protection/api'
import {
  AGENT_KINDS,
  AGENTS,
  INSTALLABLE_KINDS,
  NEXT_STEPS,
  type AgentKind,
} from '#shared/agents/kinds'
import { printable } from '#shared/util/printable'
import { Installer } from '#electron/install/installer'
import { APP_FILES } from '#electron/platform/app-files'
import { triedInWords } from '#shared/agents/coverage'
import { UserError } from '#shared/util/errors'
import { isOnMachine } from '#electron/install/detect'
import { fullPath } from '../arguments'
import { EXIT, print, warn } from '../output'

interface Options {
  project?: string
  dryRun?: boolean
  all?: boolean
  portable?: boolean
  print?: boolean
}

function installed(
  { file, change, backup, hooks }: InstallPlan,
  kind: AgentKind,
  isDryRun: boolean,
): string[] {
  if (change === 'none') return [`The hook is already in ${printable(file)}.`]
  if (isDryRun)
    return [
      `Would add these hooks to ${printable(file)}, and change nothing else in it:`,
      hooks.trimEnd(),
    ]
  const kept = backup ? [`The file as it was is in ${printable(backup)}.`] : []
  return [
    `Added the hook to ${printable(file)}.`,
    ...kept,
    `${NEXT_STEPS[kind]} Then \`perch doctor\` shows whether it is protected.`,
  ]
}

function chosen({ preset }: InstallPlan, isDryRun: boolean): string[] {
  if (preset === null) return []
  return [
    `${isDryRun ? 'Would choose' : 'Chose'} the preset ${preset}, which ${PRESET_WORDS[preset]}.`,
    '`perch policy` shows its rules, and `perch policy preset` chooses another.',
  ]
}

function uninstalled({ file, change, hooks }: InstallPlan, isDryRun: boolean): string[] {
  if (change === 'none') return [`The hook is not in ${printable(file)}.`]
  return isDryRun
    ? [`Would remove these hooks from ${printable(file)}:`, hooks.trimEnd()]
    : [`Removed the hook from ${printable(file)}.`]
}

function install(kind: AgentKind, options: Options): string[] {
  const { project = null, portable, dryRun: isDryRun = false } = options
  const installer = new Installer(process.env, { tool: kind, project }, portable)
  if (options.print) {
    const plan = installer.prepare(APP_FILES.guard, 'cli')
    for (const line of [`Put this in ${printable(plan.file)}.`, ...chosen(plan, false)]) warn(line)
    return [plan.hooks.trimEnd()]
  }
  const plan = installer.install(APP_FILES.guard, 'cli', isDryRun)
  if (plan.warning) warn(plan.warning)
  const isUntried = AGENTS[kind].capabilities.measuredWith === null
  return [
    ...installed(plan, kind, isDryRun),
    ...(isUntried ? [`${AGENTS[kind].name}: ${triedInWords(kind)}`] : []),
    ...chosen(plan, isDryRun),
  ]
}

function uninstall(kind: AgentKind, { project, dryRun: isDryRun = false }: Options): string[] {
  const installer = new Installer(process.env, { tool: kind, project: project ?? null })
  return uninstalled(installer.uninstall('cli', isDryRun), isDryRun)
}

/** One agent's fault does not keep the others from their turn. */
async function forAll(run: (kind: AgentKind) => string[]): Promise<void> {
  const found = INSTALLABLE_KINDS.filter((kind) => isOnMachine(kind, process.env))
  if (found.length === 0)
    throw new UserError(
      `No agent was found on this machine. Name one of ${INSTALLABLE_KINDS.join(', ')}.`,
    )
  for (const kind of found) {
    try {
      await print([
        `${AGENTS[kind].name}:`,
        ...run(kind).map((text) => text.replaceAll(/^/gm, '  ')),
      ])
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      warn(error.message)
      process.exitCode = EXIT.failed
    }
  }
}

/** Neither opens the database, so a locked-out user can always get out. */
export function addInstallCommands(program: Command): void {
  const define = (name: string, description: string, run: typeof install) =>
    program
      .command(name)
      .description(description)
      .addArgument(new Argument('[agent]').choices(AGENT_KINDS))
      .option('--all', 'every agent that is found on this machine')
      .option('--project <dir>', 'in this project’s settings instead of the user’s', fullPath)
      .option('--dry-run', 'show the change without making it')
      .action((kind: AgentKind | undefined, options: Options, command: Command) => {
        if ((kind === undefined) === !options.all)
          command.error(`error: give either --all or one agent: ${AGENT_KINDS.join(', ')}`)
        return kind ? print(run(kind, options)) : forAll((found) => run(found, options))
      })

  define('install', 'add Perch’s guard to an agent’s hooks', install)
    .option('--portable', 'write a hook that also works in a container or on another machine')
    .option('--no-portable', 'turn a portable hook back into one for this machine')
    .addOption(
      new Option(
        '--print',
        'print the entries for you to add, and leave the settings alone',
      ).conflicts(['all', 'dryRun']),
    )
  define('uninstall', 'remove the guard from an agent’s hooks', uninstall)
}
