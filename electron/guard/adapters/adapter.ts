import type { HookPhase } from '#shared/agents/kinds'
import type { Decision, HookEvent } from '#shared/guard/event'
import { stringsOf } from '#shared/util/strings'
import { isRecord, nonEmptyString } from '#shared/util/records'
import type { Environment } from '#electron/platform/places'

export type Payload = Record<string, unknown>

/** Translates between one agent's hook protocol and the guard's neutral events. */
export interface Adapter {
  /** The events that the hook is registered for. */
  events: Record<string, HookPhase>
  read(payload: Payload, phase: HookPhase, env: Environment): HookEvent
  /** Null for no objection, which must be silence: "allow" would grant the call. */
  reply(event: HookEvent, decision: Decision): object | null
}

/** The fields that all three agents spell alike. */
export function readCommon(payload: Payload, phase: HookPhase): HookEvent {
  const toolName = nonEmptyString(payload.tool_name) ?? ''
  const subagent = nonEmptyString(payload.agent_id)
  const value = phase === 'failure' ? payload.error : (payload.tool_response ?? payload.tool_result)
  return {
    phase,
    agent: nonEmptyString(payload.session_id),
    subagent: subagent ? { id: subagent, type: nonEmptyString(payload.agent_type) } : null,
    project: nonEmptyString(payload.cwd),
    cwd: nonEmptyString(payload.cwd),
    toolName,
    input: payload.tool_input,
    results:
      phase === 'result' || phase === 'failure'
        ? [{ callId: nonEmptyString(payload.tool_use_id), toolName, value }]
        : [],
    prompt: nonEmptyString(payload.prompt) ?? '',
    transcript: nonEmptyString(payload.transcript_path),
    file: nonEmptyString(payload.file_path),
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
