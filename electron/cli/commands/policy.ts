import { Argument, Option, type Command } from 'commander'
import {
  DEFAULT_POLICY,
  LIST_MODES,
  type Allowlist,
  type ListMode,
  type Policy,
} from '#shared/guard/policy'
import { UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { changePolicy, projectFolder } from '#electron/state/save-policy'
import { loadPolicy } from '#electron/state/policy-file'
import { RiskPolicyEditor } from '#electron/state/risk-policy-editor'
import { dataFolder } from '#electron/platform/places'
import { allowlistWarnings } from '#electron/state/allowlist-warnings'
import { fullPath, wholeNumber } from '../arguments'
import { toJson } from '#shared/util/plain-output'
import { print, warn } from '../output'
import { currentRisks, risksInWords } from '../risk-words'
import { addRiskCommands, report } from './policy-risks'
import { addTransferCommands } from './policy-transfer'

const current = () => loadPolicy(dataFolder(process.env))
const listInWords = ({ mode, tools }: Allowlist) =>
  mode === 'off' ? 'off' : `${mode}: ${tools.join(', ') || 'no tool'}`

function show(policy: Policy): Promise<void> {
  const { allowlist, projects, haltOnCanary, haltAfterBlocked } = policy
  for (const { text } of allowlistWarnings(policy)) warn(text)
  const lines = [
    `Allowlist: ${listInWords(allowlist)}`,
    ...projects.map((project) => `Allowlist in ${project.folder}: ${listInWords(project)}`),
    `Halt on a canary in a tool’s input: ${haltOnCanary ? 'on' : 'off'}`,
    `Halt after blocked calls: ${haltAfterBlocked || 'off'}`,
  ]
  return print(lines.map((line) => printable(line)))
}

const save = (wanted: () => Policy) => show(changePolicy(process.env, wanted, 'cli'))

async function showAll({ json, project }: { json?: boolean; project?: string }): Promise<void> {
  const [policy, risks] = [current(), currentRisks(project)]
  if (json) return print(toJson({ ...policy, preset: risks.effectivePreset, risks }))
  await print([...risksInWords(risks), ''])
  await show(policy)
}

async function reset({ project }: { project?: string }): Promise<void> {
  await report(new RiskPolicyEditor(process.env, 'cli').reset(project))
  await save(() => (project ? withList(current(), 'inherit', [], project) : DEFAULT_POLICY))
}

function withList(
  policy: Policy,
  mode: ListMode | 'inherit',
  given: string[],
  project: string | undefined,
): Policy {
  const folder = project && projectFolder(project, process.env)
  if (mode === 'inherit' && !folder)
    throw new UserError('`inherit` needs --project: the global list has nothing to inherit from.')
  const before = folder
    ? policy.projects.find((other) => other.folder === folder)
    : policy.allowlist
  const projects = policy.projects.filter((other) => other.folder !== folder)
  const typed = given
    .flatMap((word) => word.split(','))
    .map((tool) => tool.trim())
    .filter(Boolean)
  const list = {
    mode: mode === 'inherit' ? 'off' : mode,
    tools: given.length > 0 ? typed : (before?.tools ?? []),
  } as const
  if (!folder) return { ...policy, allowlist: list }
  return { ...policy, projects: mode === 'inherit' ? projects : [...projects, { ...list, folder }] }
}

export function addPolicyCommand(program: Command): void {
  const policy = program
    .command('policy')
    .description('show or change what the guard allows')
    .option('--json', 'print one JSON object')
    .action(showAll)

  policy
    .command('show')
    .description('show the policy as it holds everywhere, or in one project')
    .option('--project <dir>', 'with this folder’s settings and its repository’s file', fullPath)
    .option('--json', 'print one JSON object')
    .action((_options: unknown, command: Command) => showAll(command.optsWithGlobals()))

  addRiskCommands(policy)
  addTransferCommands(policy)

  policy
    .command('allowlist')
    .description('set the tool allowlist')
    .addArgument(
      new Argument('<mode>', 'watch only logs; inherit drops a project’s own list').choices([
        ...LIST_MODES,
        'inherit',
      ]),
    )
    .argument(
      '[tool...]',
      'names, or patterns such as "mcp__github__*"; without any the list stays as it is',
    )
    .option('--project <dir>', 'for this folder only, in place of the global list', fullPath)
    .action((mode: ListMode | 'inherit', tools: string[], { project }: { project?: string }) =>
      save(() => withList(current(), mode, tools, project)),
    )

  policy
    .command('halt')
    .description('choose when the guard halts an agent by itself')
    .addOption(
      new Option('--on-canary <state>', 'when the canary token is in a tool’s input').choices([
        'on',
        'off',
      ]),
    )
    .option('--after <n>', 'after this many blocked calls; 0 for never', wholeNumber(0, 1_000_000))
    .action(({ onCanary, after }: { onCanary?: string; after?: number }) =>
      save(() => {
        const before = current()
        return {
          ...before,
          haltOnCanary: onCanary ? onCanary === 'on' : before.haltOnCanary,
          haltAfterBlocked: after ?? before.haltAfterBlocked,
        }
      }),
    )

  policy
    .command('reset')
    .description('go back to the defaults, also from a damaged policy')
    .option('--project <dir>', 'drop only what is set for this folder', fullPath)
    .action(reset)
}
