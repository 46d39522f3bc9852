// `perch status` for a prompt, without the third of a second that loading every command takes.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { databasePath } from '../monitor/db/damaged-copies'
import { MIGRATIONS } from '../monitor/db/migrations'
import { ignoreErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import { dataFolder } from '../platform/places'
import { findingsLog, leaksLog, logFolder } from '../state/logs'
import { statusLines } from './status-line'

/** Whether the database holds all of the guard's findings and leaks. */
function hasReadLogs(db: Sqlite.Database, home: string): boolean {
  const isRead = db.prepare(
    `SELECT 1 FROM files WHERE path = ? AND position ->> 'inode' = ? AND position ->> '$.cursor.offset' = ?`,
  )
  return namesIn(logFolder(home))
    .map((name) => join(logFolder(home), name))
    .filter((path) => path.startsWith(findingsLog(home)) || path.startsWith(leaksLog(home)))
    .every((path) => {
      const { ino, size } = statSync(path, { bigint: true })
      return isRead.get(path, String(ino), size) !== undefined
    })
}

function countOpenAlerts(home: string): number | undefined {
  const db = new Sqlite(databasePath(home), { fileMustExist: true, timeout: 100 })
  try {
    if (db.pragma('user_version', { simple: true }) !== MIGRATIONS.length) return undefined
    if (!hasReadLogs(db, home)) return undefined
    const sql =
      'SELECT count(*) FROM events WHERE alert AND id NOT IN (SELECT event_id FROM acknowledgements)'
    return db.prepare<[], number>(sql).pluck().get()
  } finally {
    db.close()
  }
}

/** False where the full command is needed: to read new lines, to upgrade or repair the database, or to explain. */
export function printStatus(flags: string[]): boolean {
  if (flags.some((flag) => !['-q', '--quiet', '--json'].includes(flag))) return false
  const home = dataFolder(process.env)
  const options = { json: flags.includes('--json'), quiet: flags.some((flag) => flag !== '--json') }
  const lines = ignoreErrors(() => {
    const openAlerts = countOpenAlerts(home)
    return openAlerts === undefined ? undefined : statusLines(home, openAlerts, options)
  })
  lines?.forEach((line) => console.log(line))
  return lines !== undefined
}
