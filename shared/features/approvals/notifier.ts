import type { Call } from '#shared/api/contract'
import { plainName } from '#shared/events/plain-name'
import { plural } from '#shared/util/plural'
import type { Notice } from '../alerts/api'
import type { ApprovalRequest } from './api'

const MAX_SEPARATE = 3
/** A call does not wait long, so its notice does not wait for a busy monitor. */
const MONITOR_WAIT_MS = 300

export interface ApprovalDisplay {
  canShow(): boolean
  /** Notices with one `tag` are the same, whichever tab shows them. */
  show(notice: Notice, tag: string): void
  later(work: () => void, ms: number): void
}

/** It holds the rule's title and the agent's name. The command and the stake stay in the window. */
function noticeOf({ concerns, state }: ApprovalRequest, name: string): Notice {
  const what =
    state === 'waiting' ? 'is waiting for your answer' : 'did not get to run its call yet'
  return {
    title: `Approval needed: ${plainName(concerns[0]?.reason ?? 'a call')}`,
    body: `${plainName(name)} ${what}.`,
    view: 'approvals',
  }
}

/** Announces each new request once. Call the result whenever the host's data changes. */
export function approvalNotifier(
  call: Call,
  display: ApprovalDisplay,
  openedAt = Date.now(),
): () => void {
  let known = new Set<string>()
  let isLooking = false
  let isOutdated = false

  /** Nicknames and the switch are the monitor's, and it may be down. */
  const fromMonitor = <Value>(answer: Promise<Value>) =>
    Promise.race([
      answer.catch(() => undefined),
      new Promise<undefined>((resolve) => display.later(() => resolve(undefined), MONITOR_WAIT_MS)),
    ])

  async function announce(request: ApprovalRequest): Promise<void> {
    const { id, agent, agentName } = request
    const stored = agent === null ? null : await fromMonitor(call('agents.get', { id: agent }))
    display.show(noticeOf(request, stored?.nickname ? stored.name : agentName), id)
  }

  async function look(): Promise<void> {
    const open = await call('approvals.list', {})
    const fresh = open.filter(
      ({ id, state, createdAt }) =>
        !known.has(id) && (state === 'waiting' || createdAt >= openedAt),
    )
    known = new Set(open.map(({ id }) => id))
    if (fresh.length === 0) return
    if ((await fromMonitor(call('alerts.settings', {})))?.notifies === false) return
    if (fresh.length <= MAX_SEPARATE) {
      await Promise.all(fresh.map(announce))
      return
    }
    const title = `${plural(fresh.length, 'call')} need your approval`
    display.show({ title, body: 'Click to open the inbox.', view: 'approvals' }, fresh[0]!.id)
  }

  return function onChange(): void {
    isOutdated = isLooking
    if (isLooking || !display.canShow()) return
    isLooking = true
    // The inbox reports a list that cannot be read, and the next change tries again.
    void look()
      .catch(() => {})
      .then(() =>
        display.later(() => {
          isLooking = false
          if (isOutdated) onChange()
        }, MONITOR_WAIT_MS),
      )
  }
}
