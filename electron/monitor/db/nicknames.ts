import Sqlite from 'better-sqlite3'
import { ignoreErrors, logErrors } from '#electron/platform/errors'
import { databasePath } from './damaged-copies'

/** For a halt, which must not wait for a lock or a repair: nobody, unless it can be read at once. */
export function agentsNicknamed(folder: string, nickname: string) {
  const db = ignoreErrors(
    () => new Sqlite(databasePath(folder), { fileMustExist: true, timeout: 100 }),
  )
  // Every column, because a database that has not been upgraded yet lacks the last one below.
  const query = 'SELECT * FROM agents WHERE nickname = ?'
  const found = logErrors('look up a nickname', () =>
    db?.prepare<[string], { id: string; has_passed_nickname?: number }>(query).all(nickname),
  )
  db?.close()
  return (found ?? []).map((row) => ({
    id: row.id,
    nickname,
    hasPassedNickname: row.has_passed_nickname,
  }))
}
