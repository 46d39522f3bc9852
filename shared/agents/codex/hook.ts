import { blockWithText, deny, endTurn, orSilence, readCommon, withContext } from '../hook-helpers'
import type { HookProtocol } from '../profile'

export const hook: HookProtocol = {
  events: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'call',
    PermissionRequest: 'permission',
    PostToolUse: 'result',
    SubagentStart: 'subagent-start',
    SubagentStop: 'subagent-stop',
    Stop: 'stop',
    SessionEnd: 'end',
  },
  variables: ['CODEX_HOME'],
  pathVariables: [],

  read: readCommon,

  reply({ phase }, { refusal, replacement, caution }) {
    // Codex discards a denial that has any other key, and then runs the tool.
    if (refusal) return phase === 'call' ? deny(refusal) : endTurn(refusal)
    return orSilence({
      ...(replacement && blockWithText(replacement.value)),
      ...withContext('PostToolUse', caution),
    })
  },

  replyUnchecked: () => null,
}
