import { Argument, Option, type Command } from 'commander'
import { describeRiskChange, PRESET_WORDS, type RiskChange } from '#shared/features/policy/api'
import {
  PRESETS,
  RISK_RESPONSES,
  type OwnRule,
  type Preset,
  type RiskResponse,
} from '#shared/guard/risk-policy'
import { printable } from '#shared/util/printable'
import { RiskPolicyEditor } from '#electron/state/risk-policy-editor'
import { fullPath, several } from '../arguments'
import { print } from '../output'

interface InProject {
  project?: string
}

const editor = () => new RiskPolicyEditor(process.env, 'cli')
const PROJECT = ['--project <dir>', 'for this folder only', fullPath] as const

export const report = (change: RiskChange) => print(printable(`${describeRiskChange(change)}.`))

type RuleOptions = Partial<Omit<OwnRule, 'args'>> & { arg?: string[] }

const fieldsOf = ({ arg, ...fields }: RuleOptions): Partial<OwnRule> =>
  arg ? { ...fields, args: arg } : fields

const withRuleOptions = (command: Command) =>
  command
    .option('--program <pattern>', 'a program or a tool, such as terraform or "mcp__db__*"')
    .option('--arg <pattern>', 'one of its arguments; repeat it for more', several(String))
    .option('--path <pattern>', 'a file or folder that the call names')
    .option('--host <pattern>', 'a host that it reaches, such as "*.example.com"')
    .addOption(new Option('--response <response>', 'ask, for a new rule').choices(RISK_RESPONSES))
    .option(...PROJECT)

function addRuleCommands(policy: Command): void {
  const rule = policy.command('rule').description('add, edit or remove a rule of your own')

  withRuleOptions(rule.command('add'))
    .description('add a rule; a call must meet all of its conditions, and * stands for any text')
    .argument('<name>')
    .action((name: string, options: RuleOptions) => {
      const blank = { program: null, args: [], path: null, host: null, project: null }
      return report(editor().addRule({ name, response: 'ask', ...blank, ...fieldsOf(options) }))
    })

  withRuleOptions(rule.command('edit'))
    .description('change a rule; an empty pattern drops that condition')
    .argument('<name>')
    .option('--name <name>', 'its new name')
    .addOption(new Option('--everywhere', 'in every project').conflicts('project'))
    .action((name: string, { everywhere, ...options }: RuleOptions & { everywhere?: boolean }) =>
      report(
        editor().editRule(name, fieldsOf(everywhere ? { ...options, project: null } : options)),
      ),
    )

  rule
    .command('remove')
    .description('remove a rule')
    .argument('<name>')
    .action((name: string) => report(editor().removeRule(name)))
}

export function addRiskCommands(policy: Command): void {
  policy
    .command('preset')
    .description('set every class and rule at once, in place of the responses that you have set')
    .addArgument(
      new Argument('<preset>', 'inherit lets a project follow the global settings').choices([
        ...PRESETS,
        'inherit',
      ]),
    )
    .option(...PROJECT)
    .action(async (preset: Preset | 'inherit', { project }: InProject) => {
      await report(editor().setPreset(preset === 'inherit' ? null : preset, project))
      if (preset !== 'inherit') await print(`It ${PRESET_WORDS[preset]}.`)
    })

  policy
    .command('response')
    .description('set what the guard does about one class or rule')
    .argument('<name>', 'the id of a class or a rule, as `perch policy` lists them')
    .addArgument(
      new Argument('<response>', 'inherit drops what you have set').choices([
        ...RISK_RESPONSES,
        'inherit',
      ]),
    )
    .option(...PROJECT)
    .action((name: string, response: RiskResponse | 'inherit', { project }: InProject) =>
      report(editor().setResponse(name, response === 'inherit' ? null : response, project)),
    )

  addRuleCommands(policy)
}
