import type { Command } from 'commander'
import type { ListedRule } from '#shared/features/rules/api'
import { UserError } from '#shared/util/errors'
import { toJson } from '#shared/util/plain-output'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { fullPath, several } from '../arguments'
import { EXIT, print, table, warn } from '../output'
import { withSession, type Session } from '../session'

const ruleStateInWords = ({ problem, isEnabled }: ListedRule) =>
  problem ? 'refused' : isEnabled ? 'on' : 'off'

async function list({ call }: Session, isJson?: boolean): Promise<void> {
  const { folder, rules, unreadable, hasCanaryRules } = await call('rules.list', {})
  const rows = rules.map((rule) => ({
    ...rule.draft,
    file: rule.place.file,
    state: ruleStateInWords(rule),
    problem: rule.problem,
  }))
  if (isJson) {
    const files = unreadable.map((file) => ({ ...file, state: 'unreadable' }))
    return print([...rows, ...files].map(toJson))
  }
  if (rules.length + unreadable.length === 0) {
    const hint = hasCanaryRules
      ? "`perch rules import` copies Canary's."
      : `Add one in Settings, or as a file in ${printable(folder)}.`
    return print(`No custom rules. ${hint}`)
  }
  const cells = rows.map((row) => [row.name, row.state, row.severity, row.file, row.pattern])
  const causes = [
    ...rules.flatMap(({ draft, place, problem }) =>
      problem ? `${draft.name || `Rule ${place.index + 1}`} in ${place.file}: ${problem}` : [],
    ),
    ...unreadable.map(({ file, problem }) => `${file}: ${problem}`),
  ]
  if (rows.length > 0)
    await print(table([['NAME', 'STATE', 'CONFIDENCE', 'FILE', 'PATTERN'], ...cells]))
  if (causes.length > 0)
    await print(['', 'Refused:', ...causes.map((cause) => `  ${printable(cause)}`)])
}

async function importFrom({ call }: Session, paths: string[]): Promise<void> {
  const { added, present, refused } = await call('rules.import', { paths })
  for (const { what, problem } of refused) warn(printable(`${what}: ${problem}`))
  if (refused.length > 0) process.exitCode = EXIT.failed
  const names = added.length > 0 ? `: ${added.join(', ')}` : ''
  const rest = present.length > 0 ? ` Already here: ${present.join(', ')}.` : ''
  await print(`Imported ${plural(added.length, 'rule')}${names}.${rest}`)
}

async function change({ call }: Session, verb: string, name: string): Promise<void> {
  const named = (await call('rules.list', {})).rules.filter(({ draft }) => draft.name === name)
  if (named.length === 0)
    throw new UserError(`No rule is named "${name}". \`perch rules\` lists them.`)
  // From the last, since a removal moves the rules after it.
  for (const { place, problem } of named.reverse()) {
    if (verb === 'remove') await call('rules.remove', { place })
    else await call('rules.enable', { place, isEnabled: verb === 'enable' })
    if (problem && verb === 'enable') warn(`It is still refused. ${problem}`)
  }
  await print(`The rule ${printable(name)} is ${verb}d.`)
}

export function addRulesCommand(program: Command): void {
  const rules = program.command('rules').description('list and manage custom leak rules')
  rules
    .command('list', { isDefault: true })
    .description('list the rules, and why any is refused')
    .option('--json', 'print one JSON object a rule')
    .action(({ json }: { json?: boolean }) => withSession((session) => list(session, json)))
  rules
    .command('import')
    .description("copy rules from files or folders; with none, from Sonomos Canary's rules.d")
    .argument('[path...]', "files or folders in Canary's format", several(fullPath))
    .action((paths: string[] = []) => withSession((session) => importFrom(session, paths)))
  for (const verb of ['enable', 'disable', 'remove']) {
    rules
      .command(`${verb} <name>`)
      .description(`${verb} a rule`)
      .action((name: string) => withSession((session) => change(session, verb, name)))
  }
}
