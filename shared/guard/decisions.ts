import type { Severity } from '../events/vocabulary'
import type { Decision, Finding } from './event'

export const NO_OBJECTION: Decision = { verdict: 'allowed', findings: [] }

export function blocked(
  scanner: string,
  name: string,
  severity: Severity,
  detail: string,
  refusal: string,
): Decision {
  return {
    verdict: 'blocked',
    refusal,
    findings: [{ scanner, name, severity, detail, action: 'block' }],
  }
}

/** Every check's findings are kept. The first refusal is the one that the agent hears. */
export function combine(decisions: Decision[]): Decision {
  const refused = decisions.find(({ refusal }) => refusal !== undefined)
  const findings = decisions.flatMap((decision) => decision.findings)
  const asBlocked = (finding: Finding): Finding => ({ ...finding, action: 'block' })
  return {
    verdict: refused ? 'blocked' : findings.length > 0 ? 'flagged' : 'allowed',
    findings: refused
      ? findings.filter(({ name }) => name !== 'tool_unlisted').map(asBlocked)
      : findings,
    refusal: refused?.refusal,
    halt: decisions.find(({ halt }) => halt !== undefined)?.halt,
  }
}
