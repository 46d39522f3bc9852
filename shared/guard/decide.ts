import { allowlistFor, isInFullsendList, isListed } from './allowlist'
import { withoutCanary } from './canary'
import type { Decision, Finding, HookEvent } from './event'
import type { Policy } from './policy'
import { mapStrings } from './strings'

/** All that a decision depends on, besides the event. */
export interface Situation {
  policy: Policy
  canaryToken: string | undefined
  fullsendAllowlist: string | undefined
  /** Calls of this agent that were blocked since it was last resumed. */
  blockedCalls(): number
}

// Reasons reach the model and the transcript: they name no token, no list, and no way out.
export const HALTED = 'Perch has halted this agent. Stop, and wait for the user to resume it.'
export const CANARY_REFUSAL = 'Perch blocked this call, because its input holds a protected value.'
const NO_OBJECTION: Decision = { verdict: 'allowed', findings: [] }

const critical = (
  scanner: string,
  name: string,
  detail: string,
  action: Finding['action'] = 'block',
): Finding => ({
  scanner,
  name,
  severity: 'critical',
  detail,
  action,
})

/** A tool's name comes from the model, so it could carry the token too. */
export function safeToolName(name: string, situation: Pick<Situation, 'canaryToken'>): string {
  return withoutCanary(name, situation.canaryToken) === undefined ? name.slice(0, 200) : 'withheld'
}

function checkAllowlist(event: HookEvent, situation: Situation): Decision {
  const { policy, fullsendAllowlist } = situation
  const list = allowlistFor(policy, event.project)
  const isUnlisted = list.mode !== 'off' && !isListed(list, event.toolName)
  const isNarrowedOut =
    fullsendAllowlist !== undefined && !isInFullsendList(fullsendAllowlist, event.toolName)
  if (!isUnlisted && !isNarrowedOut) return NO_OBJECTION

  const name = safeToolName(event.toolName, situation)
  const subject = name ? `Tool '${name}'` : 'A tool without a name'
  if (isNarrowedOut || list.mode === 'enforce') {
    const findings = [
      critical('perch_allowlist', 'tool_blocked', `${subject} blocked by allowlist`),
    ]
    return {
      verdict: 'blocked',
      findings,
      refusal: `Perch blocked this call. ${subject} is not in the allowlist.`,
    }
  }
  const detail = `${subject} is not in the allowlist (watch only)`
  return {
    verdict: 'flagged',
    findings: [
      {
        scanner: 'perch_allowlist',
        name: 'tool_unlisted',
        severity: 'low',
        detail,
        action: 'warn',
      },
    ],
  }
}

function checkCall(event: HookEvent, situation: Situation): Decision {
  const { policy } = situation
  let decision = checkAllowlist(event, situation)
  if (withoutCanary([event.toolName, event.input], situation.canaryToken) !== undefined) {
    const detail = `Canary token found in ${safeToolName(event.toolName, situation) || 'unknown'} input`
    decision = {
      verdict: 'blocked',
      findings: [critical('perch_input', 'canary_exfil', detail)],
      refusal: CANARY_REFUSAL,
      halt: policy.haltOnCanary ? detail : undefined,
    }
  }
  const limit = policy.haltAfterBlocked
  if (decision.verdict === 'blocked' && limit > 0 && situation.blockedCalls() + 1 >= limit) {
    decision.halt ??= `${limit} of its calls were blocked`
  }
  return decision
}

function checkResults({ moment, results }: HookEvent, situation: Situation): Decision {
  const hits = results
    .map((result) => ({ ...result, cleaned: withoutCanary(result.value, situation.canaryToken) }))
    .filter(({ cleaned }) => cleaned !== undefined)
  if (hits.length === 0) return NO_OBJECTION

  const canWithhold = moment === 'result'
  const fate = canWithhold
    ? 'withheld from the model'
    : 'it could not be withheld, so the model may have seen it'
  const findings = hits.map(({ toolName, callId }) => {
    const detail = `Canary token found in ${safeToolName(toolName, situation) || 'unknown'} result; ${fate}`
    return {
      ...critical('perch_result', 'canary_leak', detail, canWithhold ? 'block' : 'warn'),
      callId,
    }
  })
  return canWithhold
    ? { verdict: 'withheld', findings, replacement: { value: hits[0]!.cleaned } }
    : {
        verdict: 'flagged',
        findings,
        stop: 'Perch ended this turn, because a tool returned a protected value.',
      }
}

export function decide(event: HookEvent, situation: Situation): Decision {
  return event.moment === 'call' ? checkCall(event, situation) : checkResults(event, situation)
}

/** Fields that say what kind of result it is. An agent ignores a replacement of another shape. */
const STRUCTURAL_WORDS = /^(?:text|image|create|update|completed|content|files_with_matches|count)$/

/** When the guard cannot decide: no tool runs, and no unchecked result is passed on. */
export function failClosed(event: HookEvent, cause: string, advice: string): Decision {
  const reason = `Perch could not check this, so it is blocked: ${cause}. ${advice}`
  const findings = [{ ...critical('perch_guard', 'guard_error', cause), severity: 'high' as const }]
  if (event.moment === 'call') return { verdict: 'blocked', findings, refusal: reason }
  if (event.results.length === 0) return NO_OBJECTION
  if (event.moment !== 'result') return { verdict: 'blocked', findings: [], stop: reason }
  const value = mapStrings(event.results[0]!.value, (text, isKey) =>
    isKey || !text || STRUCTURAL_WORDS.test(text) ? text : reason,
  )
  return { verdict: 'withheld', findings, replacement: { value } }
}

/** A halted agent's checks still run, so that a result is withheld and an attempt recorded. */
export function underHalt({ moment }: HookEvent, decision: Decision): Decision {
  if (moment === 'call' || moment === 'prompt')
    return { ...decision, verdict: 'halted', refusal: HALTED, stop: HALTED, halt: undefined }
  return moment === 'result' || moment === 'batch' ? { ...decision, stop: HALTED } : decision
}
