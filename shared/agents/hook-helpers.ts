import type { HookEvent } from './hook-event'
import { stringsOf } from '../util/strings'
import { fieldAt, isRecord, nonEmptyString } from '../util/records'
import type { HookPhase } from './kinds'
import type { Payload } from './profile'

const isDuration = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER

export const eventNameIn = (payload: Payload) =>
  nonEmptyString(payload.hook_event_name ?? payload.hookEventName ?? payload.hookName)

/** The fields that most agents spell alike. */
export function readCommon(payload: Payload, phase: HookPhase): HookEvent {
  const toolName = nonEmptyString(payload.tool_name) ?? ''
  const subagent = nonEmptyString(payload.agent_id)
  const value = phase === 'failure' ? payload.error : (payload.tool_response ?? payload.tool_result)
  const callId = nonEmptyString(payload.tool_use_id)
  const duration = payload.duration_ms
  return {
    phase,
    name: eventNameIn(payload),
    agent: nonEmptyString(payload.session_id),
    subagent: subagent ? { id: subagent, type: nonEmptyString(payload.agent_type) } : null,
    project: nonEmptyString(payload.cwd),
    cwd: nonEmptyString(payload.cwd),
    toolName,
    input: payload.tool_input,
    callId,
    hasFailed: phase === 'failure' || fieldAt(value, 'isError') === true,
    durationMs: isDuration(duration) ? Math.round(duration) : null,
    results:
      phase === 'result' || phase === 'failure'
        ? [{ callId, toolName, input: payload.tool_input, value }]
        : [],
    prompt: nonEmptyString(payload.prompt) ?? '',
    transcript: nonEmptyString(payload.transcript_path),
    file: nonEmptyString(payload.file_path),
  }
}

const permission = (permissionDecision: 'deny' | 'ask') => (reason: string) => ({
  hookSpecificOutput: {
    hookEventName: 'PreToolUse',
    permissionDecision,
    permissionDecisionReason: reason,
  },
})
export const deny = permission('deny')
export const ask = permission('ask')

export const endTurn = (reason: string | undefined) =>
  reason === undefined ? {} : { continue: false, stopReason: reason }

export const orSilence = (reply: object) => (Object.keys(reply).length > 0 ? reply : null)

function textParts(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textParts)
  if (!isRecord(value)) return stringsOf(value)
  const inner = value.llmContent ?? value.content ?? value.text
  return inner === undefined ? [JSON.stringify(value)] : textParts(inner)
}

export const resultText = (value: unknown) => textParts(value).join('\n')

/** For agents that can only swap a whole result for a text. */
export function blockWithText(value: unknown): object {
  const notice = 'The tool ran, and Perch withheld part of its result. The rest follows.'
  return { decision: 'block', reason: `${notice}\n${resultText(value)}` }
}

/** The part of a reply that adds a note for the model to a result. */
export const withContext = (hookEventName: string, additionalContext: string | undefined) =>
  additionalContext === undefined
    ? {}
    : { hookSpecificOutput: { hookEventName, additionalContext } }
