import type { Output } from '#shared/api/contract'
import type { Credential, CredentialState } from '#shared/features/leaks/api'
import { ruleTitle } from '#shared/events/explain'
import { howToRevoke } from '#shared/detection/leaks/revoke'
import { isSilenced } from '#shared/detection/leaks/settings'
import { UserError } from '#shared/util/errors'
import type { Store } from '#electron/monitor/db/store'

const MAX_PLACES = 20

interface Row extends Pick<
  Credential,
  'id' | 'value' | 'firstSeen' | 'lastSeen' | 'sightings' | 'eventId' | 'rotatedAt'
> {
  identity: string
  rule: string
  fingerprint: string | null
  isSure: number
  isExposed: number
}

const ROWS = `SELECT id, identity, rule, value, fingerprint, is_sure AS isSure, is_exposed AS isExposed, first_seen AS firstSeen,
  last_seen AS lastSeen, sightings, event_id AS eventId, rotated_at AS rotatedAt FROM credentials`

export function credentialRow({ sql }: Store, id: number): Row {
  const row = sql.row<Row>(`${ROWS} WHERE id = ?`, id)
  if (!row) throw new UserError(`No credential has the id ${id}.`)
  return row
}

export function setRotatedAt({ sql }: Store, id: number, time: number | null): void {
  sql.run('UPDATE credentials SET rotated_at = ? WHERE id = ?', time, id)
}

function placesOf({ sql }: Store, id: number): Credential['places'] {
  return sql.rows(
    `SELECT nullif(place, '') AS file, nullif(project, '') AS project FROM credential_places WHERE credential = ?`,
    id,
  )
}

const credentialStateOf = ({ rotatedAt, isExposed }: Row): CredentialState =>
  rotatedAt !== null ? 'rotated' : isExposed ? 'to-rotate' : 'withheld'

/** The surest first, then the latest. One is left out when every place that it was seen in is silenced. */
export function listCredentials(
  store: Store,
  state: CredentialState,
  limit: number,
): Output<'leaks.credentials'> {
  const silences = store.leaks.silences()
  const isQuiet = (row: Row) =>
    silences.length > 0 &&
    placesOf(store, row.id).every(({ file }) => isSilenced(silences, { ...row, place: file }))
  const rows = store.sql
    .rows<Row>(`${ROWS} ORDER BY is_sure DESC, last_seen DESC, id DESC`)
    .filter((row) => !isQuiet(row))
  const counts = { 'to-rotate': 0, withheld: 0, rotated: 0 }
  for (const row of rows) counts[credentialStateOf(row)]++
  const credentials = rows
    .filter((row) => credentialStateOf(row) === state)
    .slice(0, limit)
    .map(({ identity: _identity, fingerprint: _fingerprint, ...row }) => ({
      ...row,
      type: row.rule,
      title: ruleTitle(row.rule),
      isSure: row.isSure === 1,
      isExposed: row.isExposed === 1,
      places: placesOf(store, row.id).slice(0, MAX_PLACES),
      revoke: howToRevoke(row.rule),
    }))
  return { credentials, counts }
}
