import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { ActionOrigin } from '#shared/api/events'
import { describeFileError, UserError } from '#shared/util/errors'
import { belongsTo } from '#electron/monitor/ingest/layout'
import { ownLogs, readOwnLogs } from '#electron/monitor/ingest/own-logs'
import { listSources } from '#electron/monitor/ingest/source-list'
import { damagedCopiesFolder } from '#electron/monitor/db/damaged-copies'
import type { Store } from '#electron/monitor/db/store'
import type { Workspace } from '#electron/monitor/workspace'
import { logErrors } from '#electron/platform/errors'
import { isAlive } from '#electron/platform/processes'
import { Trails } from '#electron/state/trails'
import { ownLogFiles, truncateWal } from './disk'
import { erasePendingExports } from './pending-exports'
import { ApprovalRequests } from '#electron/state/approval-requests'
import { Sessions } from '#electron/state/sessions'
import { diagnosticFiles } from '#electron/platform/diagnostic-log'
import { keepReserve, releaseReserve } from './reserve'

const WAIT_FOR_READERS_MS = 10_000
const RETRY_MS = 50

/** Every other table is emptied, so that one added later is erased without being listed anywhere. */
const KEPT_TABLES = new Set([
  'counters',
  // What protects the user, and shows that it does.
  'watched_files',
  'hook_faults',
  'hook_calls',
  'sources',
  // Read positions. `forgetUnwatchedLogs` leaves only those of watched logs.
  'files',
  'streams',
  'stream_marks',
  'carried_marks',
])

function emptyTables({ sql }: Store): void {
  const tables = sql.values<string>(
    `SELECT name FROM pragma_table_list
     WHERE schema = 'main' AND type IN ('table', 'virtual') AND name NOT GLOB 'sqlite_*'`,
  )
  for (const name of tables.filter((table) => !KEPT_TABLES.has(table)))
    sql.db.exec(`DELETE FROM "${name.replaceAll('"', '""')}"`)
}

/** A watched log keeps its marks, so its lines do not come back. Any other can be imported again. */
function forgetUnwatchedLogs({ sql }: Store, sources: string[]): void {
  const isWatched = (path: string | null) =>
    path !== null && sources.some((source) => belongsTo(path, source))
  const readers = new Map<number | null, string>()
  for (const { id, path, stream } of sql.rows<{ id: number; path: string; stream: number | null }>(
    `SELECT id, path, iif(json_valid(position), position ->> 'streamId', NULL) AS stream FROM files`,
  )) {
    if (isWatched(path)) readers.set(stream, path)
    else sql.run('DELETE FROM files WHERE id = ?', id)
  }
  sql.run('UPDATE files SET events = 0, bad_lines = 0, last_line_at = NULL')

  for (const { id, origin, live } of sql.rows<{ id: number; origin: string; live: string | null }>(
    'SELECT id, origin, rotated_from AS live FROM streams',
  )) {
    if (isWatched(origin)) continue
    const watchedAs = isWatched(live) ? live : readers.get(id)
    if (watchedAs) sql.run('UPDATE streams SET origin = ? WHERE id = ?', watchedAs, id)
    else sql.run('DELETE FROM streams WHERE id = ?', id)
  }
  for (const table of ['stream_marks', 'carried_marks'])
    sql.run(`DELETE FROM ${table} WHERE stream_id NOT IN (SELECT id FROM streams)`)
}

/** Writes the database anew from the rows that are left, and empties its write-ahead log. */
async function removeTraces(store: Store): Promise<void> {
  store.sql.db.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM')
  const deadline = performance.now() + WAIT_FOR_READERS_MS
  while (!truncateWal(store)) {
    if (performance.now() > deadline) throw new Error('another program is still reading it')
    await sleep(RETRY_MS)
  }
}

async function removeRemains(store: Store): Promise<void> {
  for (const path of [...ownLogFiles(store), ...diagnosticFiles(store.folder)])
    rmSync(path, { force: true, recursive: true })
  new Sessions(store.folder).forgetAllReported()
  new Trails(store.folder).forgetHosts()
  new ApprovalRequests(store.folder).removeAll()
  rmSync(damagedCopiesFolder(store.folder), { force: true, recursive: true })
  erasePendingExports(store.folder)
  await removeTraces(store)
  store.counters.set('erase_unfinished', undefined)
}

export async function eraseEverything(
  { env, store, settings }: Workspace,
  origin: ActionOrigin,
): Promise<void> {
  releaseReserve(store.folder)
  // A monitor that holds one of them open would otherwise read its last lines afterwards.
  await readOwnLogs(store)
  logErrors('empty the write-ahead log', () => truncateWal(store))
  store.sql.write(() => {
    const sources = [ownLogs(store), ...listSources(env, settings.read())].map(({ path }) => path)
    emptyTables(store)
    forgetUnwatchedLogs(store, sources)
    store.actions.record('erase', origin, { lastEventId: store.events.lastId() })
    store.counters.set('erase_unfinished', process.pid)
  })
  try {
    await removeRemains(store)
  } catch (error) {
    throw new UserError(
      `The history is erased, but traces of it remain in ${store.folder}: ${describeFileError(error)}. Erase again to remove them.`,
    )
  }
  keepReserve(store)
}

/** For an erasure whose process ended before it had removed every trace. What was logged since stays. */
export async function finishErasing({ store }: Workspace): Promise<void> {
  const eraser = store.counters.get('erase_unfinished')
  if (eraser === undefined || isAlive(eraser)) return
  await readOwnLogs(store)
  await removeRemains(store)
}
