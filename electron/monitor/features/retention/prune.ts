import { isDeepStrictEqual } from 'node:util'
import type { Retention } from '#shared/features/retention/api'
import type { ActionOrigin } from '#shared/api/events'
import type { JobOutcome } from '#shared/api/jobs'
import { UserError } from '#shared/util/errors'
import { formatBytes, openAlertsStay, rowsInWords } from '#shared/features/retention/words'
import { journalLog } from '#electron/state/logs'
import { Selection } from '#electron/monitor/query/selection'
import type { JobControl } from '#electron/monitor/jobs'
import { trustedTime } from '#electron/monitor/db/clock'
import type { Workspace } from '#electron/monitor/workspace'
import { bytesInUse, bytesOnDisk, releaseFreePages, removeRotatedLogs, truncateWal } from './disk'
import { oldestShare } from './oldest'
import { pacer } from '#electron/monitor/pace'
import { removeActivity, removeAgents, removeEvents, type Cut } from './removal'
import { cutoffOf, limitOf, readRetention } from './retention'

const REST_MS = 5
/** Going below the limit leaves room, so that the next events do not start another round. */
const TARGET_SHARE = 0.9

export interface Pruned {
  events: number
  activity: number
  /** Old enough to go, but kept. */
  openAlerts: number
  freedBytes: number
  /** Why the size limit cannot be met. */
  problem: string | null
}

export class Superseded extends UserError {}

class Prune {
  private readonly removed = { events: 0, activity: 0 }
  private readonly retention: Retention
  private readonly pace: () => Promise<void>

  constructor(
    private readonly workspace: Workspace,
    private readonly origin: ActionOrigin,
    private readonly control: Partial<JobControl>,
  ) {
    const retention = (this.retention = readRetention(workspace.folder))
    const pace = pacer(control.signal, REST_MS)
    this.pace = async () => {
      await pace()
      // What is gone stays gone, so a retention that the user has taken back must stop at once.
      if (!isDeepStrictEqual(readRetention(workspace.folder), retention))
        throw new Superseded('The retention was changed meanwhile.')
    }
  }

  async run(): Promise<Pruned> {
    const { store, index } = this.workspace
    const bytesBefore = bytesOnDisk(store)
    await this.byAge()
    const problem = await this.bySize()
    this.report(0.9)
    await releaseFreePages(store, this.pace)
    truncateWal(store)
    const old = { to: cutoffOf(this.retention.eventDays), alertsOnly: true, acknowledged: false }
    return {
      ...this.removed,
      openAlerts: new Selection(index.refresh(), old).count(),
      freedBytes: Math.max(0, bytesBefore - bytesOnDisk(store)),
      problem,
    }
  }

  private async byAge(): Promise<void> {
    const { workspace } = this
    const { store, folder, index } = workspace
    // A user who asks has been shown what goes. Otherwise a wrong clock could empty the history.
    const now = Math.min(Date.now(), this.origin === 'monitor' ? trustedTime(store) : Infinity)
    const events = cutoffOf(this.retention.eventDays, now)
    const activity = cutoffOf(this.retention.activityDays, now)
    const due = new Selection(index.refresh(), { to: events }).count()
    for (const count of removeEvents(workspace, { before: events, reason: 'age' }, this.origin))
      await this.step('events', count, (0.7 * (this.removed.events + count)) / due)
    for (const count of removeActivity(workspace, { before: activity, reason: 'age' }))
      await this.step('activity', count, 0.7)
    store.sql.run('DELETE FROM touches WHERE time < ?', activity)
    await this.forgetAgents(Math.max(events, activity))
    removeRotatedLogs(store, (live) => (live === journalLog(folder) ? activity : events))
  }

  private async bySize(): Promise<string | null> {
    const { store } = this.workspace
    const limit = limitOf(this.retention)
    // They only repeat what the database holds.
    if (bytesInUse(store) > limit) removeRotatedLogs(store, () => Infinity)
    for (let used; (used = bytesInUse(store)) > limit;) {
      if (await this.removeOldest(1 - (limit * TARGET_SHARE) / used)) continue
      return `The size limit of ${formatBytes(limit)} cannot be met. The remaining ${formatBytes(used)} is open alerts, the audit trail, read positions and the guard’s current logs. Acknowledge alerts or raise the limit.`
    }
    return null
  }

  /** False when nothing is left to remove. */
  private async removeOldest(share: number): Promise<boolean> {
    const oldest = oldestShare(this.workspace, share)
    if (!oldest) return false
    let count = await this.cut({ before: oldest.time, reason: 'size' })
    if (count < oldest.count)
      count += await this.cut({
        before: oldest.time + 1,
        atMost: oldest.count - count,
        reason: 'size',
      })
    await this.forgetAgents(oldest.time + 1)
    return count > 0
  }

  private async cut(cut: Cut): Promise<number> {
    let total = 0
    for (const count of removeActivity(this.workspace, cut))
      total += await this.step('activity', count, 0.8)
    const rest = { ...cut, atMost: (cut.atMost ?? Infinity) - total }
    for (const count of removeEvents(this.workspace, rest, this.origin))
      total += await this.step('events', count, 0.8)
    return total
  }

  private async forgetAgents(before: number): Promise<void> {
    const steps = removeAgents(this.workspace, before)
    while (!steps.next().done) await this.pace()
  }

  private async step(
    what: 'events' | 'activity',
    count: number,
    fraction: number,
  ): Promise<number> {
    this.removed[what] += count
    this.report(fraction)
    await this.pace()
    return count
  }

  private report(fraction: number): void {
    const rows = rowsInWords(this.removed)
    this.control.onProgress?.(fraction, rows && `Removed ${rows}`)
  }
}

const underWay = new WeakMap<Workspace, number>()

export const isPruning = (workspace: Workspace) => Boolean(underWay.get(workspace))

/** Removes what the saved retention no longer keeps, and gives the space back. */
export async function prune(
  workspace: Workspace,
  origin: ActionOrigin,
  control: Partial<JobControl> = {},
): Promise<Pruned> {
  underWay.set(workspace, (underWay.get(workspace) ?? 0) + 1)
  try {
    return await new Prune(workspace, origin, control).run()
  } finally {
    underWay.set(workspace, underWay.get(workspace)! - 1)
  }
}

export function prunedInWords(pruned: Pruned): JobOutcome {
  const { freedBytes, openAlerts, problem } = pruned
  const rows = rowsInWords(pruned)
  return {
    summary: rows
      ? `Removed ${rows}, which freed ${formatBytes(freedBytes)}.`
      : 'Nothing had to go.',
    notes: [...(openAlerts ? [openAlertsStay(openAlerts)] : []), ...(problem ? [problem] : [])],
    isTrouble: problem !== null,
  }
}
