// Some agents spell the fields of an event in several ways, and so may an unknown program that runs a hook.
import { fieldAt } from '../util/records'
import type { HookPhase } from './kinds'
import type { Payload } from './profile'
import { parseStrictJson } from './settings-helpers'

/** The payload with the common names filled in from the other spellings that agents are known to use. */
export function inCommonSpelling(payload: Payload): Payload {
  const { command, ...rest } = payload
  const shell = typeof command === 'string' ? { name: 'Shell', input: { command } } : undefined
  return {
    ...rest,
    session_id: rest.session_id ?? rest.sessionId ?? rest.conversation_id,
    cwd: rest.cwd || fieldAt(rest, 'workspace_roots', 0),
    tool_name: rest.tool_name ?? rest.toolName ?? shell?.name,
    tool_input: rest.tool_input ?? rest.toolInput ?? rest.toolArgs ?? shell?.input,
    tool_response:
      rest.tool_response ?? rest.tool_result ?? rest.toolResult ?? rest.tool_output ?? rest.output,
    error: rest.error ?? rest.error_message,
    duration_ms: rest.duration_ms ?? rest.duration,
  }
}

/** For a payload in the common spelling. Null if it carries no tool call. */
export function phaseByShape(payload: Payload): HookPhase | null {
  if (payload.tool_response !== undefined) return 'result'
  if (payload.tool_name === undefined && payload.tool_input === undefined) return null
  return payload.error === undefined ? 'call' : 'failure'
}

/** Some agents give a tool's arguments as JSON text. */
export const parsedArguments = (input: unknown) =>
  typeof input === 'string' ? (parseStrictJson(input) ?? input) : input
