import type { Check, Hit, Response } from './checks/check'
import type { CheckContext } from './context'
import type { Decision, Finding, HookEvent } from './event'

export const NO_OBJECTION: Decision = { verdict: 'allowed', findings: [] }

/** A hit, with the response that applies to it. */
export interface JudgedHit extends Hit {
  check: Check
  response: Response
}

const stops = ({ response }: JudgedHit) => response === 'block' || response === 'halt'

function findingOf(hit: JudgedHit, action: Finding['action']): Finding {
  const { check, detail, tripwire, encoding, callId } = hit
  const { scanner, id: name, severity } = check
  return { scanner, name, severity, detail, action, tripwire, encoding, callId }
}

/** Every finding is then a reason for the refusal, except one that only says a call would pass. */
export function refused(decision: Decision, refusal: string): Decision {
  return {
    verdict: 'blocked',
    findings: decision.findings
      .filter(({ name }) => name !== 'tool_unlisted')
      .map((finding) => ({ ...finding, action: 'block' })),
    refusal: decision.refusal ?? refusal,
    halt: decision.halt,
  }
}

/** Turns the hits into one verdict. The first refusal is the one that the agent hears. */
export function decisionOf(hits: JudgedHit[], event: HookEvent, context: CheckContext): Decision {
  if (hits.length === 0) return NO_OBJECTION
  const canWithhold = event.phase === 'result'
  const flagged: Decision = {
    verdict: 'flagged',
    findings: hits.map((hit) => findingOf(hit, canWithhold && stops(hit) ? 'block' : 'warn')),
    halt: hits.find(({ response }) => response === 'halt')?.detail,
  }
  const stopping = hits.filter(stops)
  if (stopping.length === 0) return flagged
  const { refusal } = stopping[0]!
  if (event.results.length === 0) return refused(flagged, refusal)
  if (!canWithhold) return { ...flagged, stop: refusal }
  const ids = stopping.flatMap(({ withhold }) => withhold ?? [])
  const value = context.scanner.withhold(event.results[0]!.value, ids)
  return { ...flagged, verdict: 'withheld', replacement: { value } }
}
