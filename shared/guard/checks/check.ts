import type { HookPhase } from '#shared/agents/kinds'
import type { Severity } from '#shared/util/severity'
import type { Call } from '../call'
import type { CheckContext } from '../context'
import type { Finding, HookEvent } from '../event'
import type { Policy } from '../policy'
import type { OwnRule, RiskClass, RiskResponse } from '../risk-policy'
import type { TrailStep } from '../trail'

export type Response = RiskResponse | 'halt'

export interface CheckInput {
  event: HookEvent
  /** The tool's name, where it is safe to log. Empty when there is none. */
  tool: string
  call: Call
}

export interface Hit extends Pick<
  Finding,
  'detail' | 'tripwire' | 'encoding' | 'callId' | 'tool' | 'setBy' | 'setIn' | 'preset' | 'outcome'
> {
  /** What the agent is told if this hit stops it. Without it, the stake is. */
  refusal?: string
  /** What the user is shown when asked about it. */
  risk?: { subject: string; stake: string }
  isHarmless?: boolean
  /** It follows from a wider deletion, whose own rule says better what is happening. */
  isSideEffect?: boolean
  /** Takes the place of the check's own response. */
  response?: Response
  /** The tripwire whose value is to be taken out of a result. */
  withhold?: string
  /** What the agent is told beside the result. */
  caution?: string
  /** Hidden text to add to the detail. It is masked before it is cut. */
  quote?: { text: string; maxLength: number }
  /** What the session remembers of this. */
  step?: TrailStep
}

/**
 * A string is a shell command. `test/support/guarded-project.ts` describes the files and tripwires that
 * examples can name, and fills in `<decoy>`, `<canary>` and, with a GitHub token, `<token>`.
 */
export type Example =
  | string
  | {
      tool: string
      input: object
      policy?: Partial<Policy>
      rules?: OwnRule[]
      trail?: TrailStep[]
    }
  | { prompt: string }
  | { result: string; tool?: string; input?: object }

export interface Check {
  /** The rule's name in findings, filters and exports. It never changes. */
  id: string
  scanner: string
  /** Only a check that has a class follows the user's preset and responses. */
  class?: RiskClass
  /** The events that it looks at. Without this, only tool calls. */
  phases?: HookPhase[]
  severity: Severity
  /** For a check that has a class, under `standard`. */
  response: Response
  explanation: { title: string; meaning: string; advice: string }
  /** The tests run these. `hits` raise this check, `harmless` raise it as history only, and `passes` do not. */
  examples: { hits: Example[]; harmless?: Example[]; passes: Example[] }
  find(input: CheckInput, context: CheckContext): Hit[]
}
