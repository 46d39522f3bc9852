import type { ApprovalRequest } from '#shared/features/approvals/api'
import { ignoreErrors, logErrors } from '../platform/errors'
import { markAttended, markUnattended, RENEW_EVERY_MS } from '../state/attendance'
import { loadGrants } from '../state/grants'
import { openRequests } from './approval-handlers'

/** Polled, because a request also changes when no file does: it expires, or its hook is killed. */
const LOOK_EVERY_MS = 250

/** `fresh` holds the requests that are new, or whose call has been made again. */
export type InboxListener = (open: ApprovalRequest[], fresh: ApprovalRequest[]) => void

/** A host's view of the open requests. It also tells the guard whether anyone is there to answer. */
export class Inbox {
  private open: ApprovalRequest[] = []
  private seen = '[[],[]]'
  private readonly listeners = new Set<InboxListener>()
  private windows = 0
  private lookTimer: NodeJS.Timeout | undefined
  private renewTimer: NodeJS.Timeout | undefined

  constructor(
    private readonly home: string,
    private readonly onChange: () => void,
  ) {}

  start(): void {
    this.look()
    this.lookTimer ??= setInterval(() => this.look(), LOOK_EVERY_MS).unref()
  }

  stop(): void {
    clearInterval(this.lookTimer)
    this.leave()
  }

  /** The listener hears the open requests at once, none of them fresh, and then each change. */
  subscribe(listener: InboxListener): () => void {
    this.listeners.add(listener)
    listener(this.open, [])
    return () => this.listeners.delete(listener)
  }

  /** Calls wait for an answer until the returned function is called. */
  attend(): () => void {
    const renew = () => logErrors('mark the window as open', () => markAttended(this.home))
    if (this.windows++ === 0) {
      renew()
      this.renewTimer = setInterval(renew, RENEW_EVERY_MS).unref()
    }
    return () => {
      if (--this.windows === 0) this.leave()
    }
  }

  look(): void {
    const open = logErrors('list the requests', () => openRequests(this.home)) ?? this.open
    // `grants.list` reports a damaged file.
    const seen = JSON.stringify([open, ignoreErrors(() => loadGrants(this.home))])
    if (seen === this.seen) return
    const known = new Map(this.open.map(({ id, attempts }) => [id, attempts]))
    const fresh = open.filter(({ id, attempts }) => known.get(id) !== attempts)
    this.open = open
    this.seen = seen
    for (const listener of this.listeners) listener(open, fresh)
    this.onChange()
  }

  private leave(): void {
    clearInterval(this.renewTimer)
    logErrors('mark the window as closed', () => markUnattended(this.home))
  }
}
