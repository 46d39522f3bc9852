import { allowlistFor, isInFullsendList, isListed } from './allowlist'
import { describeCall } from './call'
import { blocked, combine, NO_OBJECTION } from './decisions'
import type { Decision, HookEvent } from './event'
import { refusePlaceholder, refuseWatchedEdit, touchedPaths } from './file-protection'
import { protectPerch, vetoSettings } from './self-protection'
import type { CheckContext } from './context'
import { mapStrings } from '../util/strings'
import { safeToolName, tripsInCall, tripsInPrompt, tripsInResults } from './trips'
import { withLeaks } from './leaks'

// Reasons reach the model and the transcript: they name no value, no list, and no way out.
export const HALTED = 'Perch has halted this agent. Stop, and wait for the user to resume it.'

function checkAllowlist(
  event: HookEvent,
  name: string,
  { policy, fullsendAllowlist, host }: CheckContext,
): Decision {
  const project =
    event.project !== null && policy.projects.length > 0 ? host.resolve('/', event.project) : null
  const list = allowlistFor(policy, project)
  const isUnlisted = list.mode !== 'off' && !isListed(list, event.toolName)
  const isNarrowedOut =
    fullsendAllowlist !== undefined && !isInFullsendList(fullsendAllowlist, event.toolName)
  if (!isUnlisted && !isNarrowedOut) return NO_OBJECTION

  const subject = name ? `Tool '${name}'` : 'A tool without a name'
  if (isNarrowedOut || list.mode === 'enforce') {
    return blocked(
      'perch_allowlist',
      'tool_blocked',
      'critical',
      `${subject} blocked by allowlist`,
      `Perch blocked this call. ${subject} is not in the allowlist.`,
    )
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

function checkCall(event: HookEvent, name: string, context: CheckContext): Decision {
  const call = describeCall(event, context.host)
  const tool = name || 'A tool'
  const decision = combine([
    tripsInCall(event, call, context),
    protectPerch(tool, call, context.host),
    refuseWatchedEdit(tool, call, context),
    refusePlaceholder(tool, event.input, call),
    checkAllowlist(event, name, context),
  ])
  return decision.verdict === 'blocked'
    ? decision
    : { ...decision, touched: touchedPaths(call, context) }
}

function check(event: HookEvent, toolName: string, context: CheckContext): Decision {
  if (event.phase === 'call') return checkCall(event, toolName, context)
  if (event.phase === 'prompt') return tripsInPrompt(event, context)
  return event.phase === 'config'
    ? vetoSettings(event, context.host)
    : tripsInResults(event, context)
}

export function decide(event: HookEvent, context: CheckContext): Decision {
  const toolName = safeToolName(event.toolName, context)
  const hidesProject = context.scanner.hits(event.project).length > 0
  const decision = withLeaks(event, { ...check(event, toolName, context), toolName }, context)
  const limit = context.policy.haltAfterBlocked
  const isBlockedCall = event.phase === 'call' && decision.verdict === 'blocked'
  if (isBlockedCall && limit > 0 && context.host.blockedCalls() + 1 >= limit)
    decision.halt ??= `${limit} of its calls were blocked`
  return { ...decision, toolName, hidesProject }
}

/** Fields that say what kind of result it is. An agent ignores a replacement of another shape. */
const STRUCTURAL_WORDS = /^(?:text|image|create|update|completed|content|files_with_matches|count)$/

export const uncheckedReason = (cause: string, advice: string) =>
  `Perch could not check this, so it is blocked: ${cause}. ${advice}`

/** When the guard cannot decide: no tool runs, and no unchecked result is passed on. */
export function failClosed(event: HookEvent, cause: string, advice: string): Decision {
  const reason = uncheckedReason(cause, advice)
  const refused = blocked('perch_guard', 'guard_error', 'high', cause, reason)
  if (event.phase === 'call') return refused
  if (event.results.length === 0) return NO_OBJECTION
  if (event.phase !== 'result') return { verdict: 'blocked', findings: [], stop: reason }
  const value = mapStrings(event.results[0]!.value, (text, isKey) =>
    isKey || !text || STRUCTURAL_WORDS.test(text) ? text : reason,
  )
  return { verdict: 'withheld', findings: refused.findings, replacement: { value } }
}

/** A halted agent's checks still run, so that a result is withheld and an attempt recorded. */
export function underHalt({ phase }: HookEvent, decision: Decision): Decision {
  if (phase === 'result' || phase === 'batch') return { ...decision, stop: HALTED }
  if (phase !== 'call' && phase !== 'prompt') return decision
  const { findings } = combine([decision, { ...NO_OBJECTION, refusal: HALTED }])
  return { verdict: 'halted', findings, toolName: decision.toolName, refusal: HALTED, stop: HALTED }
}
