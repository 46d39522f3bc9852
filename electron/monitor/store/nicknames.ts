import Sqlite from 'better-sqlite3'
import { quietly } from '../../guard/state/files'
import { databasePath } from './kept-aside'

/** For a halt, which must not wait for a lock or a repair: nobody, unless it can be read at once. */
export function agentsNicknamed(folder: string, nickname: string) {
  const db = quietly(() => new Sqlite(databasePath(folder), { fileMustExist: true, timeout: 100 }))
  const query = 'SELECT id, nickname FROM agents WHERE nickname = ?'
  const found = quietly(() =>
    db?.prepare<[string], { id: string; nickname: string }>(query).all(nickname),
  )
  db?.close()
  return found ?? []
}
