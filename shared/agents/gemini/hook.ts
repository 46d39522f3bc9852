import { nonEmptyString } from '#shared/util/records'
import { blockWithText, endTurn, orSilence, readCommon } from '../hook-helpers'
import type { HookProtocol } from '../profile'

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
  variables: ['GEMINI_PROJECT_DIR', 'GEMINI_CLI_HOME'],
  pathVariables: [],

  read(payload, phase, env) {
    const isOtherNotice = phase === 'permission' && payload.notification_type !== 'ToolPermission'
    const event = readCommon(payload, isOtherNotice ? 'other' : phase)
    return {
      ...event,
      attachesFolders: true,
      project: nonEmptyString(env.GEMINI_PROJECT_DIR) ?? event.project,
    }
  },

  reply: (_event, { refusal, replacement, stop }) =>
    orSilence({
      ...(refusal && { decision: 'deny', reason: refusal }),
      ...(replacement && blockWithText(replacement.value)),
      ...endTurn(stop),
    }),

  replyUnchecked: () => null,
}
