import type { HookEvent } from '#shared/agents/hook-event'
import type { AgentKind, HookPhase } from '#shared/agents/kinds'
import { recordAnswer } from '#electron/state/approval-audit'
import { ApprovalRequests, type StoredRequest } from '#electron/state/approval-requests'
import { keyOf } from './describe-call'
import type { Masker } from '#shared/detection/masker'

const HAS_RUN: HookPhase[] = ['result', 'failure']
const HAS_MOVED_ON: HookPhase[] = ['prompt', 'stop', 'subagent-stop']

/**
 * No event gives the answer to the agent's own prompt. A result of the call means yes, and the end
 * of the turn, or a new one, without that result means no. For a yes, this gives the event as it
 * stood when the call was made.
 */
export function notePromptAnswers(
  home: string,
  kind: AgentKind,
  event: HookEvent,
  masker: Masker,
): HookEvent | null {
  const hasRun = HAS_RUN.includes(event.phase)
  if (!hasRun && !HAS_MOVED_ON.includes(event.phase)) return null
  const requests = new ApprovalRequests(home)
  // After a command with `cd`, the result comes from another folder than the call did.
  const callOf = ({ key, folder }: StoredRequest) =>
    [event, { ...event, cwd: folder }].find((call) => key === keyOf(home, kind, call))
  const isAnswered = (request: StoredRequest) =>
    request.isPrompted &&
    (hasRun
      ? callOf(request) !== undefined
      : request.subagent === (event.subagent && masker.id(event.subagent.id)))
  const answered = () => requests.of(event.agent).filter(isAnswered)
  const [first] = answered()
  if (!first) return null
  requests.whileLocked(() => {
    for (const request of answered()) {
      // An approval from the inbox goes too, or the call could run a second time.
      requests.remove(request.key)
      if (hasRun || request.answer === null)
        recordAnswer(home, request, hasRun ? 'prompt' : 'prompt-denied', 'guard')
    }
  })
  return hasRun ? (callOf(first) ?? null) : null
}
