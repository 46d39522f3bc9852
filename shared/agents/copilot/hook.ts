import { fieldAt, nonEmptyString } from '#shared/util/records'
import { inCommonSpelling, parsedArguments } from '../foreign-payload'
import { deny, orSilence, readCommon, resultText } from '../hook-helpers'
import type { HookProtocol } from '../profile'
import { toolNameOf } from './tools'

const FAILED_COMMAND = /exit code [1-9]\d*>\s*$/

const block = (reason: string) => ({ decision: 'block', reason })

export const hook: HookProtocol = {
  // PermissionRequest is left out, since it comes for calls that nobody is asked about.
  events: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'call',
    Notification: 'permission',
    PostToolUse: 'result',
    PostToolUseFailure: 'failure',
    Stop: 'stop',
    SessionEnd: 'end',
  },
  otherEvents: {
    sessionStart: 'start',
    userPromptSubmitted: 'prompt',
    preToolUse: 'call',
    postToolUse: 'result',
    postToolUseFailure: 'failure',
    agentStop: 'stop',
    sessionEnd: 'end',
    SubagentStart: 'subagent-start',
    SubagentStop: 'subagent-stop',
    PermissionRequest: 'other',
    permissionRequest: 'other',
  },
  borrows: {
    from: ['claude-code'],
    isSender: (payload) =>
      'timestamp' in payload && !('permission_mode' in payload || 'tool_use_id' in payload),
  },
  variables: ['COPILOT_HOME', 'COPILOT_PROJECT_DIR'],
  pathVariables: ['COPILOT_PROJECT_DIR'],

  read(payload, phase, env) {
    const common = inCommonSpelling(payload)
    const result = common.tool_response
    const text = fieldAt(result, 'text_result_for_llm') ?? fieldAt(result, 'textResultForLlm')
    const isOtherNotice = phase === 'permission' && common.notification_type !== 'permission_prompt'
    const event = readCommon(
      {
        ...common,
        tool_name: toolNameOf(nonEmptyString(common.tool_name) ?? ''),
        tool_input: parsedArguments(common.tool_input),
        tool_response: text ?? result,
      },
      isOtherNotice ? 'other' : phase,
    )
    return {
      ...event,
      hasFailed: event.hasFailed || FAILED_COMMAND.test(nonEmptyString(text)?.slice(-100) ?? ''),
      project: nonEmptyString(env.COPILOT_PROJECT_DIR) ?? event.project,
    }
  },

  reply({ phase }, { refusal, replacement, caution }) {
    if (refusal) return phase === 'call' ? deny(refusal) : block(refusal)
    return orSilence({
      ...(replacement && {
        modifiedResult: { resultType: 'success', textResultForLlm: resultText(replacement.value) },
      }),
      ...(caution && { additionalContext: caution }),
    })
  },

  // Exit 2 blocks a call without telling the model why, and lets a result pass.
  replyUnchecked: (phase, reason) => (phase === 'call' ? deny(reason) : block(reason)),
}
