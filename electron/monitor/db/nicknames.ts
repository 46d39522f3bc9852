import Sqlite from 'better-sqlite3'
import { ignoreErrors, logErrors } from '#electron/platform/errors'
import { databasePath } from './damaged-copies'

/** For a halt, which must not wait for a lock or a repair: nobody, unless it can be read at once. */
export function agentsNicknamed(folder: string, nickname: string) {
  const db = ignoreErrors(
    () => new Sqlite(databasePath(folder), { fileMustExist: true, timeout: 100 }),
  )
  const query = 'SELECT id, nickname FROM agents WHERE nickname = ?'
  const found = logErrors('look up a nickname', () =>
    db?.prepare<[string], { id: string; nickname: string }>(query).all(nickname),
  )
  db?.close()
  return found ?? []
}
