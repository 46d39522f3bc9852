import { statSync } from 'node:fs'
import type { Rebuilt } from '#shared/features/status/api'
import { logErrors } from '#electron/platform/errors'
import { loadTripwires } from '#electron/state/tripwire-file'
import { layoutOf } from '#electron/monitor/ingest/layout'
import { ownLogs, readOwnLogs } from '#electron/monitor/ingest/own-logs'
import { listSources } from '#electron/monitor/ingest/source-list'
import {
  copiesAwaitingRebuild,
  lastWriteTo,
  markRebuilt,
} from '#electron/monitor/db/damaged-copies'
import type { Store } from '#electron/monitor/db/store'
import { acceptFiles } from '../tripwires'
import { raiseIntegrityEvent } from '#electron/monitor/ingest/monitor-events'
import type { Workspace } from '#electron/monitor/workspace'

const LOSSES =
  'Not recovered: acknowledgements, open alerts, nicknames, most of the audit trail, and history that was imported or is no longer in a log. Watched files count as accepted as they are now.'

/** Lines that the damaged database can have held are history. Later ones are still news. */
function markHistory({ env, store, settings }: Workspace, before: number): void {
  const listed =
    logErrors('list the sources for a rebuild', () => listSources(env, settings.read())) ?? []
  for (const source of [ownLogs(store), ...listed]) {
    const paths = logErrors(
      'list the logs for a rebuild',
      () => layoutOf(source).layout.list().files,
    )
    if (!paths) continue
    for (const path of paths) {
      const stats = logErrors('look at a log for a rebuild', () => statSync(path))
      if (!stats?.size) continue
      // A log that has not changed since holds no news, whatever its lines say of their time.
      store.files.setBacklog(path, {
        bytes: stats.size,
        before: stats.mtimeMs > before ? before : null,
      })
    }
    if (!source.isOwn) store.watched.begin(source.path, before)
  }
}

/** Prepares the successor of a damaged database. It must come before any log is read. */
export function beginRebuild(workspace: Workspace): void {
  const { store, folder } = workspace
  const copy = copiesAwaitingRebuild(folder).at(-1)
  if (!copy) return
  store.sql.write(() => {
    if (store.counters.get('rebuilt_event_id') !== undefined) return
    markHistory(workspace, lastWriteTo(copy))
    raiseIntegrityEvent(store, store.sql.db.name, {
      rule: 'database_rebuilt',
      severity: 'high',
      detail: `The damaged database is kept in ${copy}`,
    })
    store.counters.set('rebuilt_event_id', store.events.lastId())
  })
}

/** It must come before any check for spikes or changed files, to which everything would be new. */
export async function finishRebuild(workspace: Workspace): Promise<void> {
  const { store, folder } = workspace
  const copies = copiesAwaitingRebuild(folder)
  if (copies.length === 0) return
  await readOwnLogs(store)
  store.sql.run(
    `INSERT INTO spike_cursors SELECT 'activity', 0, coalesce(max(id), 0) FROM activity WHERE true
     ON CONFLICT DO UPDATE SET history_id = excluded.history_id`,
  )
  for (const { id, paths } of logErrors(
    'read the tripwires for a rebuild',
    () => loadTripwires(folder).watches,
  ) ?? [])
    await acceptFiles(workspace, id, paths)
  for (const copy of copies) markRebuilt(copy)
}

/** What the user is told until the event of the rebuild is acknowledged. */
export function rebuildNotice({ counters, events }: Store): Rebuilt | null {
  const eventId = counters.get('rebuilt_event_id')
  const [event] = eventId === undefined ? [] : events.byIds([eventId])
  return event && !event.acknowledged
    ? { eventId: event.id, text: `${LOSSES} ${event.detail}.` }
    : null
}
