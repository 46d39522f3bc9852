import { allowlistFor, isInFullsendList, isListed } from './allowlist'
import { describeCall } from './calls/call'
import { blocked, combine, NO_OBJECTION } from './decisions'
import type { Decision, HookEvent } from './event'
import { refusePlaceholder, refuseWatchedEdit, touchedPaths } from './file-protection'
import { protectPerch, vetoSettings } from './self-protection'
import type { Situation } from './situation'
import { mapStrings } from './strings'
import { safeToolName, tripsInCall, tripsInPrompt, tripsInResults } from './trips'
import { withLeaks } from './leaks'

// Reasons reach the model and the transcript: they name no value, no list, and no way out.
export const HALTED = 'Perch has halted this agent. Stop, and wait for the user to resume it.'

function checkAllowlist(
  event: HookEvent,
  name: string,
  { policy, fullsendAllowlist, world }: Situation,
): Decision {
  const project =
    event.project !== null && policy.projects.length > 0 ? world.resolve('/', event.project) : null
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

function checkCall(event: HookEvent, name: string, situation: Situation): Decision {
  const call = describeCall(event, situation.world)
  const tool = name || 'A tool'
  const decision = combine([
    tripsInCall(event, call, situation),
    protectPerch(tool, call, situation.world),
    refuseWatchedEdit(tool, call, situation),
    refusePlaceholder(tool, event.input, call),
    checkAllowlist(event, name, situation),
  ])
  return decision.verdict === 'blocked'
    ? decision
    : { ...decision, touched: touchedPaths(call, situation) }
}

function check(event: HookEvent, toolName: string, situation: Situation): Decision {
  if (event.moment === 'call') return checkCall(event, toolName, situation)
  if (event.moment === 'prompt') return tripsInPrompt(event, situation)
  return event.moment === 'config'
    ? vetoSettings(event, situation.world)
    : tripsInResults(event, situation)
}

export function decide(event: HookEvent, situation: Situation): Decision {
  const toolName = safeToolName(event.toolName, situation)
  const hidesProject = situation.scanner.hits(event.project).length > 0
  const decision = withLeaks(event, { ...check(event, toolName, situation), toolName }, situation)
  const limit = situation.policy.haltAfterBlocked
  const isBlockedCall = event.moment === 'call' && decision.verdict === 'blocked'
  if (isBlockedCall && limit > 0 && situation.world.blockedCalls() + 1 >= limit)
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
  if (event.moment === 'call') return refused
  if (event.results.length === 0) return NO_OBJECTION
  if (event.moment !== 'result') return { verdict: 'blocked', findings: [], stop: reason }
  const value = mapStrings(event.results[0]!.value, (text, isKey) =>
    isKey || !text || STRUCTURAL_WORDS.test(text) ? text : reason,
  )
  return { verdict: 'withheld', findings: refused.findings, replacement: { value } }
}

/** A halted agent's checks still run, so that a result is withheld and an attempt recorded. */
export function underHalt({ moment }: HookEvent, decision: Decision): Decision {
  if (moment === 'result' || moment === 'batch') return { ...decision, stop: HALTED }
  if (moment !== 'call' && moment !== 'prompt') return decision
  const { findings } = combine([decision, { ...NO_OBJECTION, refusal: HALTED }])
  return { verdict: 'halted', findings, toolName: decision.toolName, refusal: HALTED, stop: HALTED }
}
