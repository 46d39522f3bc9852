import { logErrors } from '#electron/platform/errors'
import { Acknowledgements } from './acknowledgements'
import { Actions } from './actions'
import { ActivityLog } from './activity'
import { Agents } from './agents'
import { Chain } from './chain'
import { Counters } from './counters'
import { openIdentified, BUSY_TIMEOUT_MS } from './database'
import { EventWriter } from './event-writer'
import { Events } from './events'
import { Files } from './files'
import { DatabaseHealth, ObservedStatements } from './health'
import type { Statements } from './statements'
import { Streams } from './streams'
import { WatchedSources } from './watched'
import { upgradeLedger } from './leak-upgrade'
import { LeakLedger } from './leak-ledger'

export function openStore(folder: string, busyTimeoutMs = BUSY_TIMEOUT_MS) {
  const { db, identity } = openIdentified(folder, busyTimeoutMs)
  const health = new DatabaseHealth(db, identity, busyTimeoutMs)
  const sql: Statements = new ObservedStatements(db, health)
  const events = new Events(sql)
  const chain = new Chain(sql)
  const actions = new Actions(sql, chain, folder)
  const leaks = new LeakLedger(sql, folder)
  // A busy or damaged database must still open, and the next opening tries again.
  logErrors('upgrade the leak ledger', () => upgradeLedger(sql, leaks))
  return {
    folder,
    sql,
    health,
    counters: new Counters(sql),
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
    watched: new WatchedSources(sql),
    /** Changes whenever another process commits. */
    foreignVersion: () => sql.value<number>('PRAGMA data_version')!,
    close: () => {
      health.close()
      db.close()
    },
  }
}

export type Store = ReturnType<typeof openStore>
