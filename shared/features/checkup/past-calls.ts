// Judges a saved call once, whatever the policy. The responses are worked out when a report is made.
import { z } from 'zod'
import { readCommon } from '#shared/agents/hook-helpers'
import { parseCall } from '#shared/guard/call'
import { RISK_RULES } from '#shared/guard/catalogue'
import { ownRule } from '#shared/guard/checks/own-rules'
import type { CheckContext } from '#shared/guard/context'
import { judgedHits } from '#shared/guard/hits'
import {
  DEFAULT_RISK_POLICY,
  RISK_RESPONSES,
  rulingFor,
  type Layers,
  type RiskResponse,
} from '#shared/guard/risk-policy'
import { safeToolName } from '#shared/guard/tool-name'

export const REPLAYED_CHECKS = [...RISK_RULES, ownRule]

export const pastHit = z.object({
  rule: z.string(),
  subject: z.string(),
  stake: z.string(),
  isHarmless: z.boolean(),
  /** Only an own rule has a response that no preset sets. */
  response: z.enum(RISK_RESPONSES).nullable(),
})
export type PastHit = z.infer<typeof pastHit>

export interface PastCall {
  tool: string
  input: unknown
  /** The folder that the session was started in, and the one it was in. */
  project: string | null
  cwd: string | null
}

/** Every rule is on, and a repository's policy file, being on the disk, is left out. */
export const withEveryRule = (context: CheckContext): CheckContext => ({
  ...context,
  riskPolicy: { ...DEFAULT_RISK_POLICY, preset: 'strict', rules: context.riskPolicy.rules },
  repositoryPolicies: () => [],
})

export function hitsOf({ tool, input, project, cwd }: PastCall, context: CheckContext): PastHit[] {
  const event = { ...readCommon({ tool_name: tool, tool_input: input }, 'call'), project, cwd }
  const checked = { event, tool: safeToolName(tool, context), call: parseCall(event, context.host) }
  return judgedHits(REPLAYED_CHECKS, checked, context).flatMap(
    ({ check, risk, isHarmless = false, response }) =>
      risk && response !== 'halt'
        ? { rule: check.id, ...risk, isHarmless, response: check.class ? null : response }
        : [],
  )
}

export function responseTo({ rule, isHarmless, response }: PastHit, layers: Layers): RiskResponse {
  const known = RISK_RULES.find(({ id }) => id === rule)
  return response ?? (known ? rulingFor(layers, known, isHarmless).response : 'off')
}
