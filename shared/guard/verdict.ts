import { canWithhold } from '../agents/hook-event'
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

function refusalOf({ refusal, response, detail }: JudgedHit): string {
  if (refusal !== undefined) return refusal
  return response === 'ask'
    ? `Perch did not run this call, because it needs the user’s approval. ${detail}. Tell the user and wait for their answer. Do not work around this.`
    : `Perch blocked this call. ${detail}. The user’s policy forbids that, so do not try another way.`
}

function findingOf(hit: JudgedHit, action: Finding['action']): Finding {
  const { check, detail, tripwire, encoding, callId, tool, setBy, setIn, preset, outcome } = hit
  const { scanner, id: name } = check
  const severity = hit.isHarmless || (outcome && hit.response === 'record') ? 'low' : check.severity
  const response = (hit.risk || outcome) && hit.response !== 'halt' ? hit.response : undefined
  return {
    scanner,
    name,
    severity,
    detail,
    action,
    tripwire,
    encoding,
    callId,
    response,
    tool,
    setBy,
    setIn,
    preset,
    outcome,
  }
}

/** Every finding is then a reason for the refusal, except those that are only history. */
export function refused(decision: Decision, refusal: string): Decision {
  return {
    verdict: 'blocked',
    findings: decision.findings
      .filter(({ name, response }) => name !== 'tool_unlisted' && response !== 'record')
      .map((finding) => ({ ...finding, action: 'block' })),
    // A question for the user is void once the call is refused anyway.
    refusal: decision.concerns ? refusal : (decision.refusal ?? refusal),
    halt: decision.halt,
  }
}

/** Until the user has answered, a call to ask about is a refused one. */
function withConcerns(flagged: Decision, hits: JudgedHit[]): Decision {
  const asking = hits.filter(({ response }) => response === 'ask')
  if (asking.length === 0) return flagged
  const concerns = asking.map(({ check, risk, detail }) => ({
    rule: check.id,
    ...(risk ?? { subject: detail, stake: check.explanation.title }),
  }))
  return { ...flagged, verdict: 'blocked', refusal: refusalOf(asking[0]!), concerns }
}

/** Turns the hits into one verdict. The first refusal is the one that the agent hears. */
export function decisionOf(hits: JudgedHit[], event: HookEvent, context: CheckContext): Decision {
  if (hits.length === 0) return NO_OBJECTION
  const flagged: Decision = {
    verdict: 'flagged',
    findings: hits.map((hit) =>
      findingOf(hit, canWithhold(event) && stops(hit) ? 'block' : 'warn'),
    ),
    halt: hits.find(({ response }) => response === 'halt')?.detail,
    caution: hits.find(({ caution }) => caution)?.caution,
    steps: hits.flatMap(({ step }) => step ?? []),
  }
  const stopping = hits.filter(stops)
  if (stopping.length === 0) return withConcerns(flagged, hits)
  const refusal = refusalOf(stopping[0]!)
  if (event.results.length === 0) return refused(flagged, refusal)
  if (!canWithhold(event)) return { ...flagged, stop: refusal }
  const ids = stopping.flatMap(({ withhold }) => withhold ?? [])
  const value = context.scanner.withhold(event.results[0]!.value, ids)
  return { ...flagged, verdict: 'withheld', replacement: { value } }
}
