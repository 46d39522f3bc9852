import { nonEmptyString } from '#shared/util/records'
import { inCommonSpelling } from '../foreign-payload'
import { ask, deny, endTurn, orSilence, readCommon, withContext } from '../hook-helpers'
import type { HookProtocol, Payload } from '../profile'

/** Copilot CLI's events have a time too, but no call id and no transcript of this kind. */
function isSender(payload: Payload): boolean {
  if (/github\.copilot-chat/i.test(nonEmptyString(payload.transcript_path) ?? '')) return true
  if ('hookEventName' in payload) return true
  return 'timestamp' in payload && 'tool_use_id' in payload && !('permission_mode' in payload)
}

export const hook: HookProtocol = {
  events: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'call',
    PostToolUse: 'result',
    Stop: 'stop',
  },
  otherEvents: { SubagentStart: 'subagent-start', SubagentStop: 'subagent-stop' },
  borrows: { from: ['copilot', 'claude-code'], isSender },
  variables: ['COPILOT_HOME'],
  pathVariables: [],

  read: (payload, phase) => ({
    ...readCommon(inCommonSpelling(payload), phase),
    canPrompt: true,
    // It accepts an objection to a result, but does not promise to keep the result from the model.
    isResultFinal: true,
  }),

  reply({ phase }, { refusal, question, caution, stop }) {
    if (refusal) return phase === 'call' ? { ...deny(refusal), ...endTurn(stop) } : endTurn(refusal)
    if (question) return ask(question)
    if (stop) return { decision: 'block', reason: stop, ...endTurn(stop) }
    return orSilence(withContext('PostToolUse', caution))
  },

  replyUnchecked: (phase, reason) => (phase === 'call' ? null : endTurn(reason)),
}
