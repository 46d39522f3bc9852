import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { KEEP_BYTES, logFolder } from '#electron/state/logs'
import { pathsIn, rotationOf } from '#electron/monitor/ingest/rotation'
import type { Store } from '#electron/monitor/db/store'

const PAGES_PER_STEP = 256
const INCREMENTAL = 2

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0
const pragma = ({ sql }: Store, name: string) => Number(sql.db.pragma(name, { simple: true }))

export const ownLogFiles = (store: Store) => pathsIn(logFolder(store.folder))
const logBytes = (store: Store) => ownLogFiles(store).reduce((sum, path) => sum + sizeOf(path), 0)

/** The database, its write-ahead log and the guard's logs. */
export function bytesOnDisk(store: Store): number {
  const database = join(store.folder, 'perch.db')
  return sizeOf(database) + sizeOf(`${database}-wal`) + logBytes(store)
}

/** What `bytesOnDisk` comes to once free space has been given back. */
export function bytesInUse(store: Store): number {
  const pages = pragma(store, 'page_count') - pragma(store, 'freelist_count')
  return pages * pragma(store, 'page_size') + logBytes(store)
}

/** Removes the guard's rotated logs that have been read, if they are older than `cutoff` or too many. */
export function removeRotatedLogs(store: Store, cutoff: (live: string) => number): void {
  const newer = new Map<string, number>()
  for (const path of ownLogFiles(store).toReversed()) {
    const live = rotationOf(path)?.live
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!live || !stats) continue
    newer.set(live, (newer.get(live) ?? 0) + stats.size)
    if (stats.mtimeMs >= cutoff(live) && newer.get(live)! <= KEEP_BYTES) continue
    if (store.files.position(path)?.cursor.offset === stats.size) rmSync(path, { force: true })
  }
}

/** Empties the write-ahead log. False when another connection is using it: this never waits. */
export function truncateWal(store: Store): boolean {
  const { db } = store.sql
  const busyTimeoutMs = pragma(store, 'busy_timeout')
  db.pragma('busy_timeout = 0')
  try {
    return pragma(store, 'wal_checkpoint(TRUNCATE)') === 0
  } finally {
    db.pragma(`busy_timeout = ${busyTimeoutMs}`)
  }
}

/** Cuts free pages off the database file, a few at a time. */
export async function releaseFreePages(store: Store, pace: () => Promise<void>): Promise<void> {
  if (pragma(store, 'auto_vacuum') !== INCREMENTAL) return
  while (pragma(store, 'freelist_count') > 0) {
    store.sql.write(() => store.sql.db.exec(`PRAGMA incremental_vacuum(${PAGES_PER_STEP})`))
    await pace()
  }
}
