import type { HookPhase } from '#shared/agents/kinds'
import type { Outcome } from '#shared/events/outcomes'
import type { Finding } from '#shared/guard/event'

const AFTER_THE_TOOL: HookPhase[] = ['result', 'failure', 'batch']

/** Once a tool has run, only a replacement for its result keeps anything from the model. */
export function findingOutcome(
  { action, outcome }: Pick<Finding, 'action' | 'outcome'>,
  phase: HookPhase,
  isReplaced: boolean,
): Outcome {
  if (outcome) return outcome
  if (!AFTER_THE_TOOL.includes(phase)) return action === 'block' ? 'blocked' : 'not-blocked'
  if (action !== 'block') return 'not-withheld'
  return isReplaced ? 'withheld' : 'objected'
}
