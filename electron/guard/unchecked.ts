// The answer to an event that never got as far as the checks.
import { canWithhold } from '#shared/agents/hook-event'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import { uncheckedReason, withheldWhole } from '#shared/guard/decide'
import type { Finding, HookEvent } from '#shared/guard/event'
import { TooLarge } from '#shared/guard/large-results'
import { logErrors } from '../platform/errors'
import { dataFolder, type Environment } from '../platform/places'
import type { Caller } from './caller'
import { TooSlow } from './deadline'
import { maskerOf } from './masking'
import { Recorder } from './recorder'
import { causeOf, type Answer } from './stdio'

export const adviceFor = (kind: string, error: unknown) =>
  error instanceof TooLarge || error instanceof TooSlow
    ? 'Work on a smaller part at a time.'
    : `Tell the user: \`perch doctor\` shows how to repair this, and \`perch uninstall ${kind}\` removes the hook.`

/** Exit 2 with a text is the one reply that blocks a call on every agent. */
export function answerUnchecked(
  kind: AgentKind,
  event: HookEvent,
  error: unknown,
  env: Environment,
  caller: Caller,
): Answer {
  const { hook } = AGENTS[kind]
  const cause = causeOf(error)
  const reason = uncheckedReason(cause, adviceFor(event.through ?? kind, error))
  // On these, exit 2 would lock out the user's prompts or keep the agent from stopping.
  const isHarmless = !['call', 'result', 'failure', 'batch'].includes(event.phase)
  const value = canWithhold(event) ? event.results[0]?.value : undefined
  const replacement = value === undefined ? undefined : withheldWhole(value, reason)
  logErrors('record an unchecked event', () => {
    const tool = event.toolName || event.results.map(({ toolName }) => toolName).join(', ')
    const finding: Finding = {
      scanner: 'perch_guard',
      name: error instanceof TooLarge ? 'too_large' : 'guard_error',
      severity: 'high',
      detail: tool ? `${tool.slice(0, 100)}: ${cause}` : cause,
      action: isHarmless ? 'warn' : 'block',
    }
    if (caller.mayRecord())
      new Recorder(dataFolder(env), kind, event, env, caller, maskerOf(env)).findings({
        findings: [finding],
        replacement,
      })
  })
  if (isHarmless) return { exitCode: 1, stderr: `Perch could not check this event: ${cause}.\n` }
  const reply = replacement
    ? hook.reply(event, { replacement })
    : hook.replyUnchecked(event.phase, reason)
  return reply
    ? { exitCode: 0, stdout: JSON.stringify(reply) }
    : { exitCode: 2, stderr: `${reason}\n` }
}
