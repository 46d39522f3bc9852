import { fieldAt, nonEmptyString } from '#shared/util/records'
import { blockWithText, endTurn, orSilence, readCommon, withContext } from '../hook-helpers'
import type { HookProtocol } from '../profile'

/** A command that fails is no error to Gemini CLI, which only adds its exit code to the last lines. */
function hasFailed(response: unknown): boolean {
  const text = nonEmptyString(fieldAt(response, 'llmContent')) ?? ''
  return Boolean(fieldAt(response, 'error')) || /\nExit Code: [1-9]/.test(text.slice(-200))
}

export const hook: HookProtocol = {
  events: {
    SessionStart: 'start',
    BeforeAgent: 'prompt',
    BeforeTool: 'call',
    Notification: 'permission',
    AfterTool: 'result',
    AfterAgent: 'stop',
    SessionEnd: 'end',
  },
  variables: [
    'GEMINI_PROJECT_DIR',
    'GEMINI_CLI_HOME',
    'GEMINI_CLI_SYSTEM_SETTINGS_PATH',
    'GEMINI_CLI_SYSTEM_DEFAULTS_PATH',
  ],
  pathVariables: [],

  unshownFields: () => ['returnDisplay'],

  read(payload, phase, env) {
    const isOtherNotice = phase === 'permission' && payload.notification_type !== 'ToolPermission'
    const event = readCommon(payload, isOtherNotice ? 'other' : phase)
    return {
      ...event,
      hasFailed: phase === 'result' && hasFailed(payload.tool_response),
      attachesFolders: true,
      project: nonEmptyString(env.GEMINI_PROJECT_DIR) ?? event.project,
    }
  },

  reply: (_event, { refusal, replacement, caution, stop }) =>
    orSilence({
      ...(refusal && { decision: 'deny', reason: refusal }),
      ...(replacement && blockWithText(replacement.value)),
      ...withContext('AfterTool', caution),
      ...endTurn(stop),
    }),

  replyUnchecked: () => null,
}
