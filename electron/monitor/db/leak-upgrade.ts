import { harmlessReason, type Circumstances } from '#shared/detection/leaks/harmless'
import { isSilenced } from '#shared/detection/leaks/settings'
import { storedLeaks, type LeakLedger } from './leak-ledger'
import type { Statements } from './statements'

const PENDING = `FROM counters WHERE name = 'leaks_to_upgrade'`

function classifyCredentials(sql: Statements): void {
  const sightings = sql.rows<Circumstances & { id: number }>(
    `SELECT id, rule, iif(is_sure, 'high', 'medium') AS confidence, nullif(place, '') AS place, nullif(project, '') AS project
     FROM credentials JOIN credential_places ON credential = id`,
  )
  const live = new Set<number>()
  for (const sighting of sightings) {
    const reason = live.has(sighting.id) ? null : harmlessReason(sighting)
    if (reason === null) live.add(sighting.id)
    sql.run('UPDATE credentials SET harmless = ? WHERE id = ?', reason, sighting.id)
  }
}

/** Fills in, once, what the ledger of Perch 0.1.0 lacks. The events themselves stay as they are. */
export function upgradeLedger(sql: Statements, ledger: LeakLedger): void {
  if (sql.value(`SELECT 1 ${PENDING}`) === undefined) return
  sql.write(() => {
    // Another process may have been first.
    if (sql.run(`DELETE ${PENDING}`).changes === 0) return
    classifyCredentials(sql)
    const silences = ledger.silences()
    for (const leak of storedLeaks(sql))
      if (harmlessReason(leak) === null) ledger.countValue(leak, isSilenced(silences, leak))
  })
}
