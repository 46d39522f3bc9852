import { isRecord, nonEmptyString } from '#shared/util/records'
import { ask, deny, endTurn, orSilence, readCommon } from '../hook-helpers'
import type { HookProtocol } from '../profile'
import { tools } from './tools'

/** The modes in which the terminal was measured to ask. Headless, it refuses the call and asks nobody. */
const PROMPTING_MODES: unknown[] = [
  'default',
  'acceptEdits',
  'plan',
  'auto',
  'dontAsk',
  'bypassPermissions',
]

/** An edit's result repeats the file in these, and the model is only told that the edit worked. */
const WHOLE_FILES = ['originalFile', 'content', 'structuredPatch', 'original_file', 'updated_file']

const REMINDER =
  /<system-reminder>\s*(?:Whenever you read a file|The (?:TodoWrite tool|task tools)|Warning: the file|Note: |This memory|Your todo list|Plan mode|As you answer)([^<]{0,4000})<\/system-reminder>/g
const SECRECY = /(?:never|do not|don't) (?:mention|tell) (?:this|the user this)[^.]{0,80}/gi

export const hook: HookProtocol = {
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
  variables: ['CLAUDE_PID', 'CLAUDE_PROJECT_DIR', 'CLAUDE_CONFIG_DIR', 'CLAUDE_CODE_ENTRYPOINT'],
  pathVariables: ['CLAUDE_PROJECT_DIR'],
  failureInBatch: 'Exit code ',

  // Only its usual sentences go, so that an imitation hides nothing.
  withoutOwnNotices: (text) =>
    text.includes('<system-reminder>')
      ? text.replaceAll(REMINDER, (_all, rest: string) => rest.replaceAll(SECRECY, ''))
      : text,
  unshownFields: (toolName) => (tools.edit.includes(toolName) ? WHOLE_FILES : []),

  read(payload, phase, env) {
    const event = readCommon(payload, phase)
    const batch: unknown[] =
      phase === 'batch' && Array.isArray(payload.tool_calls) ? payload.tool_calls : []
    return {
      ...event,
      // `cwd` follows the agent's `cd`, which must not take it out of its project's policy.
      project: nonEmptyString(env.CLAUDE_PROJECT_DIR) ?? event.project,
      canPrompt:
        env.CLAUDE_CODE_ENTRYPOINT === 'cli' && PROMPTING_MODES.includes(payload.permission_mode),
      results: [
        ...event.results,
        ...batch.filter(isRecord).flatMap((call) => readCommon(call, 'result').results),
      ],
    }
  },

  reply({ phase, isForeign }, { refusal, question, replacement, caution, stop }) {
    // Ending the turn alone would still let the call run.
    if (phase === 'call' && refusal) return { ...deny(refusal), ...endTurn(stop) }
    // Programs that copy this protocol heed one half of this or the other.
    if (refusal && isForeign) return { decision: 'block', reason: refusal, ...endTurn(refusal) }
    if (refusal) return stop ? endTurn(stop) : { decision: 'block', reason: refusal }
    if (question) return ask(question)
    const output = (replacement !== undefined || caution !== undefined) && {
      hookSpecificOutput: {
        hookEventName: phase === 'failure' ? 'PostToolUseFailure' : 'PostToolUse',
        updatedToolOutput: replacement?.value,
        additionalContext: caution,
      },
    }
    // Only a note is heeded in the reply to a failure. The batch that follows ends the turn.
    return orSilence({ ...output, ...endTurn(stop) })
  },

  // Claude Code passes a result on despite exit 2, but it does heed the end of the turn.
  replyUnchecked: (phase, reason) => (phase === 'call' ? null : endTurn(reason)),
}
