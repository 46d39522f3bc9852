import { isRiskClass } from '#shared/guard/catalogue'
import type { PolicySource, Setting } from '#shared/guard/policy-source'
import {
  REPOSITORY_POLICY_NAME,
  RISK_CLASSES,
  type OwnRule,
  type Preset,
} from '#shared/guard/risk-policy'
import { riskChange } from './risks'

export const PRESET_WORDS: Record<Preset, string> = {
  watch: 'alerts on risky actions and stops none of them',
  standard: 'asks before a risky action, and blocks only what is never meant',
  strict: 'also asks where nothing seems to be at stake',
}

const settingName = (name: string) =>
  isRiskClass(name) ? `the class “${RISK_CLASSES[name]}”` : `the rule ${name}`

const SOURCE_WORDS: Record<PolicySource, string> = {
  allowlist: 'the allowlist',
  'fullsend-variable': 'FULLSEND_TOOL_ALLOWLIST',
  preset: 'no preset is chosen, which acts as watch',
  class: 'the setting for its class',
  rule: 'the setting for this rule',
  'own-rule': 'your own rule',
  repository: REPOSITORY_POLICY_NAME,
}

/** "the preset strict in /work/shop" */
export function sourceInWords({ setBy, setIn, preset }: Setting): string {
  const holder = setBy === 'repository' ? ` of ${REPOSITORY_POLICY_NAME}` : ''
  const what = preset ? `the preset ${preset}${holder}` : SOURCE_WORDS[setBy]
  return setIn ? `${what} in ${setIn}` : what
}

/** "program make, arguments deploy*" */
export function conditionsInWords({ program, args, path, host }: OwnRule): string {
  return Object.entries({ program, arguments: args.join(' '), path, host })
    .flatMap(([name, pattern]) => (pattern ? `${name} ${pattern}` : []))
    .join(', ')
}

export const ruleInWords = (rule: OwnRule) =>
  `“${rule.name}” (${rule.response}: ${conditionsInWords(rule)})`

const RULE_VERBS = { add: 'Added', edit: 'Changed', remove: 'Removed' }

export function describeRiskChange(subject: unknown): string {
  const { data } = riskChange.safeParse(subject)
  if (!data) return 'Changed the risk policy'
  const where = data.project === null ? '' : ` in ${data.project}`
  if ('rule' in data) return `${RULE_VERBS[data.change]} the own rule ${data.rule}${where}`
  if (data.change === 'response')
    return data.response === null
      ? `Dropped the response that was set for ${settingName(data.name)}${where}`
      : `Set ${settingName(data.name)} to ${data.response}${where}`
  if (data.change === 'reset')
    return data.project === null
      ? `Reset the preset to ${data.preset ?? 'watch'}, and dropped all responses and own rules`
      : `Dropped the preset, responses and own rules${where}`
  if (data.preset === null) return `Went back to the global preset and responses${where}`
  return `Chose the preset ${data.preset}${where}`
}
