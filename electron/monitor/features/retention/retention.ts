import { join } from 'node:path'
import { z } from 'zod'
import {
  DEFAULT_RETENTION,
  MEGABYTE,
  retention,
  type Forecast,
  type Retention,
  type Usage,
} from '#shared/features/retention/api'
import type { ActionOrigin } from '#shared/api/events'
import { messageOf } from '#shared/util/errors'
import { DAY_MS } from '#shared/util/time'
import { logErrors } from '#electron/platform/errors'
import { StateFile } from '#electron/platform/state-file'
import { Selection } from '#electron/monitor/query/selection'
import type { Workspace } from '#electron/monitor/workspace'
import { bytesInUse, bytesOnDisk } from './disk'

const saved = retention.extend({ version: z.literal(1) })

const fileIn = (folder: string) =>
  new StateFile(join(folder, 'retention.json'), saved, { version: 1, ...DEFAULT_RETENTION })

export const readRetention = (folder: string): Retention => retention.parse(fileIn(folder).read())

/** What is older than this goes. */
export const cutoffOf = (days: number | null, now = Date.now()) =>
  days === null ? Number.MIN_SAFE_INTEGER : now - days * DAY_MS

export const limitOf = ({ megabytes }: Retention) => (megabytes ?? Infinity) * MEGABYTE

export function saveRetention(
  { folder, store }: Workspace,
  next: Retention,
  origin: ActionOrigin,
): void {
  store.sql.write(() => {
    const before = logErrors('read the retention settings', () => readRetention(folder)) ?? null
    if (JSON.stringify(before) === JSON.stringify(retention.parse(next))) return
    store.actions.record('retention', origin, { ...next, before })
    fileIn(folder).write({ version: 1, ...next })
  })
}

export function forecastOf({ store, index }: Workspace, wanted: Retention): Forecast {
  const old = new Selection(index.refresh(), { to: cutoffOf(wanted.eventDays) })
  const openAlerts = old.narrowed({ alertsOnly: true, acknowledged: false }).count()
  const sql = 'SELECT count(*) FROM activity WHERE time < ?'
  return {
    events: old.count() - openAlerts,
    activity: store.sql.value<number>(sql, cutoffOf(wanted.activityDays))!,
    openAlerts,
    excessBytes: Math.max(0, bytesInUse(store) - limitOf(wanted)),
  }
}

export function usageOf({ folder, store, index }: Workspace): Usage {
  const { count, oldest } = new Selection(index.refresh(), {}).extent()
  const held = {
    bytes: bytesOnDisk(store),
    events: count,
    activity: store.sql.value<number>('SELECT count(*) FROM activity')!,
    oldestEvent: oldest,
  }
  try {
    return { ...held, retention: readRetention(folder), problem: null }
  } catch (error) {
    return { ...held, retention: null, problem: messageOf(error) }
  }
}
