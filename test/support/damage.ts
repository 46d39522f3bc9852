import assert from 'node:assert'
import { closeSync, openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { hook, isDenied, shellCall } from './hooks'
import type { Sandbox } from './sandbox'

export const AGENT = 'alpha-1234'

export const inData = (sandbox: Sandbox, ...parts: string[]) =>
  join(sandbox.env.PERCH_HOME, ...parts)

export const isRefused = (sandbox: Sandbox, agent = AGENT) =>
  isDenied(hook(sandbox, 'claude-code', shellCall('claude-code', { session_id: agent })))

export function withDatabase(sandbox: Sandbox, work) {
  const db = new Sqlite(inData(sandbox, 'perch.db'))
  try {
    return work(db)
  } finally {
    db.close()
  }
}

export function overwrite(path: string, offset: number, bytes: Buffer) {
  const file = openSync(path, 'r+')
  writeSync(file, bytes, 0, bytes.length, offset)
  closeSync(file)
}

/** Ruins one table's first page, which SQLite notices only when a query gets there. */
export function ruinTable(sandbox: Sandbox, table: string) {
  const [page, size] = withDatabase(sandbox, (db) => {
    assert.equal(db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }), 0)
    return [
      db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table),
      db.pragma('page_size', { simple: true }),
    ]
  })
  overwrite(inData(sandbox, 'perch.db'), (page - 1) * size, Buffer.alloc(size, 0xab))
  // A commit makes other connections drop the pages that they remember.
  withDatabase(sandbox, (db) => db.exec(`REPLACE INTO counters VALUES ('test', random())`))
}
