import { Acknowledgements } from './acknowledgements'
import { Actions } from './actions'
import { ActivityLog } from './activity'
import { Agents } from './agents'
import { Chain } from './chain'
import { openDatabase } from './database'
import { EventWriter } from './event-writer'
import { Events } from './events'
import { Files } from './files'
import { Statements } from './statements'
import { Streams } from './streams'
import { Watched } from './watched'
import { WatchedFiles } from './watched-files'
import { LeakLedger } from './leak-ledger'

export function openStore(folder: string) {
  const db = openDatabase(folder)
  const sql = new Statements(db)
  const events = new Events(sql)
  const chain = new Chain(sql)
  const actions = new Actions(sql, chain)
  const leaks = new LeakLedger(sql, folder)
  return {
    folder,
    sql,
    activity: new ActivityLog(sql),
    events,
    actions,
    chain,
    leaks,
    writer: new EventWriter(sql, events, chain, leaks),
    acknowledgements: new Acknowledgements(sql, actions),
    agents: new Agents(sql),
    files: new Files(sql),
    streams: new Streams(sql),
    watchedFiles: new WatchedFiles(sql),
    watched: new Watched(sql),
    /** Changes whenever another process commits. */
    foreignVersion: () => Number(db.pragma('data_version', { simple: true })),
    close: () => void db.close(),
  }
}

export type Store = ReturnType<typeof openStore>
