import {
  conditionsInWords,
  PRESET_WORDS,
  sourceInWords,
  type ClassState,
  type Risks,
} from '#shared/features/policy/api'
import type { OwnRule, RiskSettings } from '#shared/guard/risk-policy'
import { UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { describeRisks } from '../state/describe-risks'
import { table } from './output'

export function currentRisks(project: string | undefined): Risks {
  const risks = describeRisks(process.env, project)
  if (risks.problem === null) return risks
  throw new UserError(`${risks.problem}. Repair the file, or run \`perch policy reset\`.`)
}

const settingsInWords = ({ preset, responses }: RiskSettings) =>
  [
    ...(preset ? [`preset ${preset}`] : []),
    ...Object.entries(responses).map(([name, response]) => `${name} ${response}`),
  ].join(', ') || 'no preset or responses'

const classLines = ({ id, title, rules }: ClassState) => [
  '',
  `${title} (${id})`,
  ...table(
    rules.map((rule) => [
      `  ${rule.response.padEnd('record'.length)}`,
      rule.id,
      rule.source.setBy === 'preset' ? rule.title : `${rule.title} (${sourceInWords(rule.source)})`,
    ]),
  ),
]

const ruleLines = (rules: OwnRule[]) =>
  table(
    rules.map((rule) => [
      `  ${rule.response}`,
      rule.name,
      conditionsInWords(rule) + (rule.project ? `, only in ${rule.project}` : ''),
    ]),
  )

export function risksInWords(risks: Risks): string[] {
  const { project, preset, effectivePreset, classes, rules, projects, repositories } = risks
  const isUnchosen = project === null && preset === null
  return [
    `Preset${project ? ` in ${project}` : ''}: ${effectivePreset}, which ${PRESET_WORDS[effectivePreset]}`,
    ...(isUnchosen ? ['You have not chosen one yet: `perch policy preset standard` does.'] : []),
    ...classes.flatMap(classLines),
    '',
    rules.length > 0 ? 'Own rules:' : 'Own rules: none',
    ...ruleLines(rules),
    ...projects.map((own) => `In ${own.folder}: ${settingsInWords(own)}`),
    ...repositories.flatMap((policy) => [
      `From ${policy.file}: ${settingsInWords(policy)}`,
      ...ruleLines(policy.rules),
      ...(policy.problem ? [`  PROBLEM: ${policy.problem}`] : []),
    ]),
  ].map((line) => printable(line))
}
