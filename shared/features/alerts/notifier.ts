import type { Notice } from './api'
import type { Call } from '#shared/api/contract'

/** Alerts that arrive this close together share a notice. */
const GATHER_MS = 1000
export const LONGEST_CATCH_UP_MS = 30_000

export interface NoticeDisplay {
  /** While it is false, alerts are left for whoever can show them. */
  canShow(): boolean
  show(notice: Notice): void
  /** Runs `work` after a delay. */
  later(work: () => void, ms: number): void
}

/** Shows the monitor's notices. Call the result whenever the monitor's data changes. */
export function notifier(call: Call, display: NoticeDisplay, openedAt = Date.now()): () => void {
  let isScheduled = false
  let isCaughtUp = false
  let lastSeenId: number | undefined
  let hasAlarm = false

  /** The logs' backlog is read first, so that it makes one summary. */
  async function hasCaughtUp(): Promise<boolean> {
    const before = lastSeenId
    lastSeenId = (await call('status', {})).lastEventId
    return lastSeenId === before || Date.now() - openedAt > LONGEST_CATCH_UP_MS
  }

  async function showNext(): Promise<void> {
    if (!display.canShow()) return
    isCaughtUp ||= await hasCaughtUp()
    if (!isCaughtUp) return onChange()
    const { notice, waitMs } = await call('alerts.take', { openedAt })
    if (notice) display.show(notice)
    if (waitMs === null || hasAlarm) return
    hasAlarm = true
    display.later(() => {
      hasAlarm = false
      onChange()
    }, waitMs)
  }

  function onChange(): void {
    if (isScheduled) return
    isScheduled = true
    display.later(() => {
      isScheduled = false
      // A monitor that is down has its own banner, and its return counts as a change.
      showNext().catch(() => {})
    }, GATHER_MS)
  }

  return onChange
}
