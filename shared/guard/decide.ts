import { canWithhold } from '../agents/hook-event'
import { NO_CALL, parseCall, type Call } from './call'
import { CHECKS } from './checks'
import { touchedPaths } from './checks/files'
import type { CheckContext } from './context'
import type { Decision, Finding, HookEvent } from './event'
import { judgedHits } from './hits'
import { withLeaks } from './leaks'
import { mapStrings } from '../util/strings'
import { safeToolName } from './tool-name'
import { decisionOf, NO_OBJECTION, refused } from './verdict'
import { withoutHostToken } from './host-token'
import { summarize } from './summary/summarize'
import { withoutHidden } from '../detection/injection/hidden-characters'
import { lessonsOf } from './lessons'

// Reasons reach the model and the transcript: they name no value, no list, and no way out.
export const HALTED = 'Perch has halted this agent. Stop, and wait for the user to resume it.'

function runChecks(event: HookEvent, tool: string, call: Call, context: CheckContext): Decision {
  const checks = CHECKS.filter(({ phases = ['call'] }) => phases.includes(event.phase))
  const decision = decisionOf(judgedHits(checks, { event, tool, call }, context), event, context)
  const mayRun = decision.verdict !== 'blocked' || decision.concerns
  return mayRun ? { ...decision, touched: touchedPaths(call, context) } : decision
}

/** Last of all, so that every other check has seen the result as it came. */
function cleaned(event: HookEvent, decision: Decision): Decision {
  if (!decision.findings.some(({ outcome }) => outcome === 'cleaned')) return decision
  const value = mapStrings(decision.replacement?.value ?? event.results[0]!.value, withoutHidden)
  return { ...decision, replacement: { value } }
}

/** The guard's answer to one event: the checks first, then the detectors on what they let through. */
export function decide(event: HookEvent, context: CheckContext): Decision {
  const toolName = safeToolName(event.toolName, context)
  const call = event.phase === 'call' ? parseCall(event, context.host) : NO_CALL
  const checked = {
    ...withoutHostToken(event, runChecks(event, toolName, call, context), context),
    toolName,
  }
  const decision = cleaned(event, withLeaks(event, call, checked, context))
  const limit = context.policy.haltAfterBlocked
  const isBlockedCall =
    event.phase === 'call' && decision.verdict === 'blocked' && !decision.concerns
  if (isBlockedCall && limit > 0 && context.host.blockedCalls() + 1 >= limit)
    decision.halt ??= `${limit} of its calls were blocked`
  const policies = event.phase === 'call' ? context.repositoryPolicies(event.project) : []
  const faultyPolicies = policies.filter(({ problem }) => problem !== null)
  return {
    ...decision,
    toolName,
    faultyPolicies,
    lessons: lessonsOf(event, call, decision, context),
    summarize: () =>
      summarize(
        { ...event, toolName },
        call === NO_CALL ? parseCall(event, context.host) : call,
        context.host,
      ),
  }
}

/** Fields that say what kind of result it is. An agent ignores a replacement of another shape. */
const STRUCTURAL_WORDS = /^(?:text|image|create|update|completed|content|files_with_matches|count)$/

/** A result can have a million texts. */
const MAX_REASONS = 20

export const uncheckedReason = (cause: string, advice: string) =>
  `Perch could not check this, so it is blocked: ${cause}. ${advice}`

/** A result of the same shape, with the reason in place of its texts. */
export function withheldWhole(result: unknown, reason: string): { value: unknown } {
  let left = MAX_REASONS
  const value = mapStrings(result, (text, isKey) =>
    isKey || !text || STRUCTURAL_WORDS.test(text) ? text : left-- > 0 ? reason : '',
  )
  return { value }
}

/** When the guard cannot decide: no tool runs, and no unchecked result is passed on. */
export function failClosed(event: HookEvent, cause: string, advice: string): Decision {
  const reason = uncheckedReason(cause, advice)
  const findings: Finding[] = [
    {
      scanner: 'perch_guard',
      name: 'guard_error',
      severity: 'high',
      detail: cause,
      action: 'block',
    },
  ]
  if (event.phase === 'call') return { verdict: 'blocked', refusal: reason, findings }
  if (event.results.length === 0) return NO_OBJECTION
  // The batch that follows reports a failed call.
  if (!canWithhold(event))
    return { verdict: 'blocked', findings: event.phase === 'result' ? findings : [], stop: reason }
  return {
    verdict: 'withheld',
    findings,
    replacement: withheldWhole(event.results[0]!.value, reason),
  }
}

/** A halted agent's checks still run, so that a result is withheld and an attempt recorded. */
export function underHalt({ phase }: HookEvent, decision: Decision): Decision {
  if (phase === 'result' || phase === 'batch') return { ...decision, stop: HALTED }
  if (phase !== 'call' && phase !== 'prompt') return decision
  const { findings } = refused(decision, HALTED)
  return { verdict: 'halted', findings, toolName: decision.toolName, refusal: HALTED, stop: HALTED }
}
