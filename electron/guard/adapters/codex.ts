import { blockWithText, deny, endTurn, readCommon, type Adapter } from './adapter'

export const codex: Adapter = {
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

  read: readCommon,

  reply({ phase }, { refusal, replacement }) {
    // Codex discards a denial that has any other key, and then runs the tool.
    if (refusal) return phase === 'call' ? deny(refusal) : endTurn(refusal)
    return replacement ? blockWithText(replacement.value) : null
  },
}
