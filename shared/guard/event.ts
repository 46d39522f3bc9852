import type { Severity } from '../util/severity'
import type { HookResponse } from '../agents/hook-event'
import type { ApprovalOutcome, Verdict } from '../agents/kinds'
import type { LeakRecord } from '../detection/leaks/record'
import type { Setting } from './policy-source'
import type { RepositoryPolicy, RiskResponse } from './risk-policy'
import type { CallSummary } from './summary/model'
import type { Lessons } from './lessons'
import type { TrailStep } from './trail'

export type { HookEvent, ToolResult } from '../agents/hook-event'

export interface Finding extends Partial<Setting> {
  scanner: string
  name: string
  severity: Severity
  detail: string
  action: 'block' | 'warn'
  callId?: string | null
  tripwire?: string
  encoding?: string
  /** What the policy says of this rule, for a rule whose response the user can set. */
  response?: RiskResponse
  /** Where the action alone does not say it, as once a call that needed approval has its answer. */
  outcome?: ApprovalOutcome | 'cleaned' | 'not-blocked'
  /** The tool that an allowlist leaves out, where its whole name is safe to log. */
  tool?: string
}

/** One reason to ask the user. Its texts are masked. */
export interface Concern {
  rule: string
  subject: string
  stake: string
}

export interface Decision extends HookResponse {
  verdict: Verdict
  findings: Finding[]
  leaks?: LeakRecord[]
  /** The call is refused only for these, so the user's approval lets it run. */
  concerns?: Concern[]
  /** Halt the agent from now on, for this reason. */
  halt?: string
  /** The tool's name, where it is safe to log. */
  toolName?: string
  /** The repository's policy files that have something wrong with them. */
  faultyPolicies?: RepositoryPolicy[]
  /** What the checks would have the session remember. */
  steps?: TrailStep[]
  lessons?: Lessons
  /** Watched paths that the call may change. */
  touched?: string[]
  /** Run only when the call is recorded, so that a fault in it cannot change the verdict. */
  summarize?: () => CallSummary
}
