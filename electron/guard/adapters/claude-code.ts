import { isRecord } from '#shared/text/records'
import { textOf } from '../state/files'
import { deny, endTurn, orSilence, readCommon, type Adapter } from './adapter'

export const claudeCode: Adapter = {
  events: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'call',
    PermissionRequest: 'permission',
    PostToolUse: 'result',
    PostToolUseFailure: 'failure',
    PostToolBatch: 'batch',
    SubagentStart: 'subagent-start',
    SubagentStop: 'subagent-stop',
    ConfigChange: 'config',
    Stop: 'stop',
    SessionEnd: 'end',
  },

  read(payload, moment, env) {
    const event = readCommon(payload, moment)
    const batch: unknown[] =
      moment === 'batch' && Array.isArray(payload.tool_calls) ? payload.tool_calls : []
    return {
      ...event,
      // `cwd` follows the agent's `cd`, which must not take it out of its project's policy.
      project: textOf(env.CLAUDE_PROJECT_DIR) ?? event.project,
      results: [
        ...event.results,
        ...batch.filter(isRecord).flatMap((call) => readCommon(call, 'result').results),
      ],
    }
  },

  reply({ moment }, { refusal, replacement, stop }) {
    // Ending the turn alone would still let the call run.
    if (moment === 'call' && refusal) return { ...deny(refusal), ...endTurn(stop) }
    if (refusal) return stop ? endTurn(stop) : { decision: 'block', reason: refusal }
    const output = replacement && {
      hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput: replacement.value },
    }
    // Nothing in the reply to a failure is heeded. The batch that follows ends the turn.
    return orSilence({ ...output, ...endTurn(stop) })
  },
}
