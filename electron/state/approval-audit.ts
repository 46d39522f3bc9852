import type { ActionOrigin } from '#shared/api/events'
import type { StoredRequest } from './approval-requests'
import { recordAction } from './logs'

/** `prompt` is an approval in the agent's own prompt, and `prompt-denied` a denial there. */
type Answer = NonNullable<StoredRequest['answer']> | 'prompt' | 'prompt-denied'

/** Adds an answer to the audit trail, without the command. The monitor then closes the request's alerts. */
export function recordAnswer(
  home: string,
  { id, agent, project, concerns, alertTimes }: StoredRequest,
  answer: Answer,
  origin: ActionOrigin,
): void {
  recordAction(home, {
    type: answer.endsWith('denied') ? 'deny' : 'approve',
    origin,
    subject: { agent, project, request: id, answer, concerns, alertTimes },
  })
}
