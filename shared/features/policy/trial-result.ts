import type { LeakRecord } from '#shared/detection/leaks/record'
import { ruleTitle } from '#shared/events/explain'
import type { Decision, Finding } from '#shared/guard/event'
import type { TrialResult } from './risks'
import { sourceInWords } from './words'

type Explained = TrialResult['findings'][number]

function explainFinding(finding: Finding): Explained {
  const { name, detail, action, response, setBy, setIn, preset } = finding
  const source = setBy && { setBy, setIn, preset }
  const why = source ? sourceInWords(source) : 'this rule holds under every preset'
  return {
    rule: name,
    title: ruleTitle(name),
    detail,
    response: response ?? (action === 'block' ? 'block' : 'alert'),
    source: source ?? null,
    why: response === 'record' && source ? `${why}, which keeps this as history only` : why,
  }
}

const explainLeak = ({ type, value, action }: LeakRecord): Explained => ({
  rule: type,
  title: ruleTitle(type),
  detail: value,
  response: action ? 'block' : 'record',
  source: null,
  why: 'the response that is set for leaks of its class',
})

function verdictOf(decision: Decision, hasFindings: boolean): TrialResult['verdict'] {
  const { verdict, concerns, refusal, stop } = decision
  if (verdict === 'blocked' && concerns && stop === undefined) return 'ask'
  if ((refusal ?? stop) !== undefined || verdict === 'withheld') return 'block'
  return hasFindings ? 'flag' : 'pass'
}

export function trialResult(decision: Decision, halts: boolean): TrialResult {
  const findings = [
    ...decision.findings.map(explainFinding),
    ...(decision.leaks ?? []).map(explainLeak),
  ]
  return {
    verdict: verdictOf(decision, findings.length > 0),
    rules: [...new Set(findings.map(({ rule }) => rule))],
    findings,
    reason: decision.refusal ?? decision.stop ?? null,
    halts,
    problems: (decision.faultyPolicies ?? []).flatMap(({ problem }) => problem ?? []),
  }
}
