import { Argument, type Command } from 'commander'
import { PRESET_WORDS } from '#shared/features/policy/api'
import type { InstallPlan } from '#shared/features/protection/api'
import { AGENT_KINDS, NEXT_STEPS, type AgentKind } from '#shared/agents/kinds'
import { printable } from '#shared/util/printable'
import { Installer } from '#electron/install/installer'
import { APP_FILES } from '#electron/platform/app-files'
import { fullPath } from '../arguments'
import { print, warn } from '../output'

interface Options {
  project?: string
  dryRun?: boolean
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

/** Neither opens the database, so a locked-out user can always get out. */
export function addInstallCommands(program: Command): void {
  const define = (
    name: string,
    description: string,
    run: (installer: Installer, kind: AgentKind, isDryRun: boolean) => string[],
  ) =>
    program
      .command(name)
      .description(description)
      .addArgument(new Argument('<agent>').choices(AGENT_KINDS))
      .option('--project <dir>', 'in this project’s settings instead of the user’s', fullPath)
      .option('--dry-run', 'show the change without making it')
      .action((kind: AgentKind, { project, dryRun = false }: Options) =>
        print(
          run(new Installer(process.env, { tool: kind, project: project ?? null }), kind, dryRun),
        ),
      )

  define('install', 'add Perch’s guard to an agent’s hooks', (installer, kind, isDryRun) => {
    const plan = installer.install(APP_FILES.guard, 'cli', isDryRun)
    if (plan.warning) warn(plan.warning)
    return [...installed(plan, kind, isDryRun), ...chosen(plan, isDryRun)]
  })
  define('uninstall', 'remove the guard from an agent’s hooks', (installer, _kind, isDryRun) =>
    uninstalled(installer.uninstall('cli', isDryRun), isDryRun),
  )
}
