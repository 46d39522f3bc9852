import { deservesNotice, noticeFor, type AlertGroup } from '#shared/features/alerts/notice'
import { paceAfter, QUIET, SHORTEST_GAP_MS, waitFor } from '#shared/features/alerts/pace'
import { covers } from '#shared/features/alerts/snoozes'
import type { Output } from '#shared/api/contract'
import { logErrors } from '#electron/platform/errors'
import type { Store } from '#electron/monitor/db/store'
import { LONGEST_CATCH_UP_MS } from '#shared/features/alerts/notifier'
import { DEFAULT_SETTINGS, readAlertSettings } from './alert-settings'

const SEEN_LIVE_MS = 2000

const OPEN_ALERTS = `
  SELECT kind, rule, severity, agent, count(*) AS count, max(id) AS lastId, max(time) AS lastTime,
    max(received) AS lastReceived
  FROM events LEFT JOIN acknowledgements ON event_id = id
  WHERE id > ? AND id <= ? AND alert AND action_id IS NULL
  GROUP BY kind, rule, severity, agent`

/** The alerts that nobody has been told of. Its place is stored, so a restart repeats nothing. */
export class NoticeQueue {
  private pace = QUIET
  private readonly startedAt = Date.now()

  constructor(private readonly store: Store) {}

  take(openedAt: number, now = Date.now()): Output<'alerts.take'> {
    const { sql, counters, events, agents } = this.store
    const lastId = events.lastId()
    const told = counters.get('notified_id') ?? 0
    if (told === lastId) return { notice: null, waitMs: null }

    // Ids start again in a store that has been emptied.
    const groups = this.audible(sql.rows(OPEN_ALERTS, told > lastId ? 0 : told, lastId))
    const waitMs = groups.length > 0 ? waitFor(groups, this.pace, now) : 0
    // News may arrive meanwhile, which waits less.
    if (waitMs > 0) return { notice: null, waitMs: Math.min(waitMs, SHORTEST_GAP_MS) }

    counters.set('notified_id', lastId)
    if (groups.length === 0) return { notice: null, waitMs: null }
    this.pace = paceAfter(groups, this.pace, now)
    const names = agents.names(groups.map(({ agent }) => agent))
    return { notice: noticeFor(groups, names, this.closedUntil(groups, openedAt)), waitMs: null }
  }

  /** A tab can open long after Perch did, and a log can bring old lines late. */
  private closedUntil(groups: AlertGroup[], openedAt: number): number {
    const wasRunning = ({ lastTime, lastReceived }: AlertGroup) =>
      lastReceived < this.startedAt
        ? lastReceived - lastTime < SEEN_LIVE_MS
        : lastReceived - this.startedAt > LONGEST_CATCH_UP_MS
    return groups.some(wasRunning) ? -Infinity : Math.min(openedAt, this.startedAt + 1)
  }

  private audible(groups: AlertGroup[]): AlertGroup[] {
    // Damaged settings are reported in Settings, and must not silence a trip.
    const { notifies, snoozes } =
      logErrors('read the alert settings', () => readAlertSettings(this.store.folder)) ??
      DEFAULT_SETTINGS
    return groups.filter(
      (group) =>
        notifies && deservesNotice(group) && !snoozes.some(({ target }) => covers(target, group)),
    )
  }
}
