import { join } from 'node:path'
import { readRiskPolicy } from '#shared/guard/read-risk-policy'
import { DEFAULT_RISK_POLICY, type RiskPolicy } from '#shared/guard/risk-policy'
import { loadChecked } from './policy-file'

/** Apart from `policy.json`, which a program may read and write back whole without knowing of these settings. */
export const riskPolicyPath = (home: string) => join(home, 'risk-policy.json')

export function loadRiskPolicy(home: string): RiskPolicy {
  return loadChecked(riskPolicyPath(home), readRiskPolicy, DEFAULT_RISK_POLICY)
}
