// Perch's records state their outcome and their kind of agent. fullsend's and Canary's lines do not,
// nor do lines and rows that Perch 0.1.0 wrote. This is the only place that works them out.
import { isAgentKind, type AgentKind } from '#shared/agents/kinds'
import type { ParsedEvent, TypedFields } from '../model'
import { isOutcome, leakOutcome, type Outcome } from '../outcomes'

type Clues = Pick<ParsedEvent, 'kind' | 'rule' | 'agent' | 'scanner' | 'action' | 'exposure'>

const BY_ACTION = new Map<string | null, Outcome>([
  ['block', 'blocked'],
  ['redact', 'redacted'],
  ['sanitize', 'cleaned'],
  ['critical_sanitize', 'cleaned'],
  ['suppress', 'shortened'],
  ['warn', 'not-blocked'],
])

/** Claims no more than the record does. */
function inferOutcome({ kind, rule, scanner, action, exposure }: Clues): Outcome {
  if (exposure) return leakOutcome(exposure, action === 'block')
  if (kind === 'spike' || kind === 'review')
    return action === 'halt' ? 'halt-requested' : 'not-halted'
  if (scanner === 'perch_result') return action === 'block' ? 'withheld' : 'not-withheld'
  if (scanner === 'canary_posttool' && action === 'block') return 'objected'
  if (rule === 'redaction_error' || (kind !== 'finding' && action === null)) return 'not-blocked'
  return BY_ACTION.get(action) ?? 'unknown'
}

/** Canary runs only as a Claude Code plugin, and Perch 0.1.0 read only Claude Code's transcripts. */
function inferAgentKind({ kind, agent }: Clues): AgentKind | null {
  return agent !== null && (kind === 'leak' || kind === 'review') ? 'claude-code' : null
}

/** Adds to the event itself what its record stated, or failing that, what the record implies. */
export function withTypedFields<Event extends Clues>(
  event: Event,
  statedOutcome?: unknown,
  statedAgentKind?: unknown,
): Event & TypedFields {
  return Object.assign(event, {
    outcome: isOutcome(statedOutcome) ? statedOutcome : inferOutcome(event),
    agentKind: isAgentKind(statedAgentKind) ? statedAgentKind : inferAgentKind(event),
  })
}
