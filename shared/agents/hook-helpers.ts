import type { HookEvent } from './hook-event'
import { stringsOf } from '../util/strings'
import { isRecord } from '../util/records'
import type { HookPhase } from './kinds'
import type { Payload } from './profile'

export const textOrNull = (value: unknown) =>
  typeof value === 'string' && value !== '' ? value : null

/** The fields that most agents spell alike. */
export function readCommon(payload: Payload, phase: HookPhase): HookEvent {
  const toolName = textOrNull(payload.tool_name) ?? ''
  const subagent = textOrNull(payload.agent_id)
  const value = phase === 'failure' ? payload.error : (payload.tool_response ?? payload.tool_result)
  return {
    phase,
    agent: textOrNull(payload.session_id),
    subagent: subagent ? { id: subagent, type: textOrNull(payload.agent_type) } : null,
    project: textOrNull(payload.cwd),
    cwd: textOrNull(payload.cwd),
    toolName,
    input: payload.tool_input,
    results:
      phase === 'result' || phase === 'failure'
        ? [{ callId: textOrNull(payload.tool_use_id), toolName, value }]
        : [],
    prompt: textOrNull(payload.prompt) ?? '',
    transcript: textOrNull(payload.transcript_path),
    file: textOrNull(payload.file_path),
  }
}

export const deny = (reason: string) => ({
  hookSpecificOutput: {
    hookEventName: 'PreToolUse',
    permissionDecision: 'deny',
    permissionDecisionReason: reason,
  },
})

export const endTurn = (reason: string | undefined) =>
  reason === undefined ? {} : { continue: false, stopReason: reason }

export const orSilence = (reply: object) => (Object.keys(reply).length > 0 ? reply : null)

function textParts(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textParts)
  if (!isRecord(value)) return stringsOf(value)
  const inner = value.llmContent ?? value.content ?? value.text
  return inner === undefined ? [JSON.stringify(value)] : textParts(inner)
}

/** For agents that can only swap a whole result for a text. */
export function blockWithText(value: unknown): object {
  const notice = 'The tool ran, and Perch withheld part of its result. The rest follows.'
  return { decision: 'block', reason: [notice, ...textParts(value)].join('\n') }
}
