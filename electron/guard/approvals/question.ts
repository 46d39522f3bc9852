import type { ApprovalOutcome } from '#shared/agents/kinds'
import { logErrors } from '#electron/platform/errors'
import {
  ApprovalRequests,
  newApprovalId,
  REQUEST_LIFE_MS,
  type StoredRequest,
} from '#electron/state/approval-requests'
import { isAttended } from '#electron/state/attendance'
import { loadGrants, ungranted } from '#electron/state/grants'

// Both count from this process's start. The installed hook has 30 s, of which the warm guard may have taken 2.
const WAIT_UNTIL_MS = 24_000
const LOCK_UNTIL_MS = 26_000
const LOOK_EVERY_MS = 50
/** A page that is reloaded is away for a moment. */
const MAY_BE_AWAY_MS = 2000
const MAX_ALERTS_KEPT = 1000

export type Call = Pick<
  StoredRequest,
  | 'key'
  | 'agent'
  | 'subagent'
  | 'kind'
  | 'project'
  | 'folder'
  | 'toolName'
  | 'command'
  | 'isCut'
  | 'concerns'
>

export interface Reply {
  outcome: ApprovalOutcome | 'halted'
  /** The time to give its findings, by which a later answer finds their alerts. */
  time?: number
}

/** One call's way to an answer. It blocks its thread, so only the self-contained guard may use it. */
export class Question {
  private readonly requests: ApprovalRequests
  /** The request that this call has joined. */
  private id: string | undefined

  constructor(
    private readonly home: string,
    private readonly call: Call,
    private readonly isHalted: () => boolean,
  ) {
    this.requests = new ApprovalRequests(home, LOCK_UNTIL_MS)
  }

  ask(canPrompt: boolean): Reply {
    this.requests.removeExpired()
    let attendedAt = -Infinity
    for (;;) {
      const now = performance.now()
      if (isAttended(this.home)) attendedAt = now
      const isLast = now >= WAIT_UNTIL_MS || now - attendedAt > MAY_BE_AWAY_MS || this.isHalted()
      const request = this.requests.get(this.call.key)
      const isAsLeft = request !== null && request.id === this.id && request.answer === null
      const reply =
        (isLast || !isAsLeft) && this.requests.whileLocked(() => this.step(isLast, canPrompt))
      if (reply) return reply
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOOK_EVERY_MS)
    }
  }

  /** Null to go on waiting. */
  private step(isLast: boolean, canPrompt: boolean): Reply | null {
    const { call, requests } = this
    const stored = requests.get(call.key)
    if (this.isHalted()) {
      requests.remove(call.key)
      return { outcome: 'halted' }
    }
    if (stored?.answer === 'denied' && (stored.id === this.id || !stored.isDelivered)) {
      // It is kept for the identical calls that wait beside this one.
      requests.save({ ...stored, isDelivered: true })
      return { outcome: 'denied' }
    }
    const concerns = ungranted(
      call,
      logErrors('read the grants', () => loadGrants(this.home)) ?? [],
    )
    // The same words can come to mean another rule or target, such as another branch.
    const wasShown = concerns.every(({ rule, subject }) =>
      stored?.concerns.some((shown) => shown.rule === rule && shown.subject === subject),
    )
    if (concerns.length === 0 || (stored?.answer === 'once' && wasShown)) {
      requests.remove(call.key)
      return { outcome: stored?.answer && stored.answer !== 'denied' ? 'approved' : 'granted' }
    }

    const open = stored?.answer === null ? stored : null
    const time = Date.now()
    const id = open && (wasShown || this.id) ? open.id : newApprovalId()
    const others = open?.waiters.filter(({ pid, until }) => pid !== process.pid && until > time)
    const waiter = { pid: process.pid, until: Math.round(time + WAIT_UNTIL_MS - performance.now()) }
    requests.save({
      ...call,
      id,
      concerns,
      attempts: (open?.attempts ?? 0) + (id === this.id ? 0 : 1),
      createdAt: open?.createdAt ?? time,
      expiresAt: time + REQUEST_LIFE_MS,
      waiters: [...(others ?? []), ...(isLast ? [] : [waiter])],
      alertTimes: [...(open?.alertTimes ?? []), ...(isLast ? [time] : [])].slice(-MAX_ALERTS_KEPT),
      isPrompted: isLast && canPrompt,
      answer: null,
      isDelivered: false,
    })
    this.id = id
    return isLast ? { outcome: canPrompt ? 'asked' : 'unanswered', time } : null
  }
}
