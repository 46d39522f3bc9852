import type { Output } from '#shared/api/contract'
import { credential, type Credential, type CredentialState } from '#shared/features/leaks/api'
import { ruleTitle } from '#shared/events/explain'
import { howToRevoke, revokePage } from '#shared/detection/leaks/revoke'
import { isEnvFile } from '#shared/detection/leaks/harmless'
import { isChosenByPeople } from '#shared/detection/leaks/identity'
import { isSilenced } from '#shared/detection/leaks/settings'
import { UserError } from '#shared/util/errors'
import type { Store } from '#electron/monitor/db/store'

const MAX_PLACES = 20

interface Row extends Pick<
  Credential,
  | 'id'
  | 'value'
  | 'firstSeen'
  | 'lastSeen'
  | 'sightings'
  | 'eventId'
  | 'rotatedAt'
  | 'variable'
  | 'harmless'
  | 'withheldSince'
> {
  identity: string
  rule: string
  fingerprint: string | null
  isSure: number
  isExposed: number
  /** A JSON list. */
  sentTo: string
}

const ROWS = `SELECT id, identity, rule, value, fingerprint, is_sure AS isSure, is_exposed AS isExposed, first_seen AS firstSeen,
  last_seen AS lastSeen, sightings, event_id AS eventId, rotated_at AS rotatedAt, variable, harmless, sent_to AS sentTo,
  withheld_since AS withheldSince FROM credentials`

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
    `SELECT nullif(place, '') AS file, line, nullif(project, '') AS project FROM credential_places WHERE credential = ?`,
    id,
  )
}

function credentialStateOf({ rotatedAt, harmless, isExposed }: Row): CredentialState {
  if (rotatedAt !== null) return 'rotated'
  if (harmless !== null) return 'harmless'
  return isExposed ? 'to-rotate' : 'withheld'
}

/** A value that is masked after it was exposed is withheld too, but must still be rotated. */
function statesOf(row: Row): CredentialState[] {
  const state = credentialStateOf(row)
  return state === 'to-rotate' && row.withheldSince !== null ? [state, 'withheld'] : [state]
}

/** Without those that are silenced themselves, or in every place that they were seen in. */
function listedRows(store: Store): Row[] {
  const silences = store.leaks.silences()
  const isQuiet = (row: Row) =>
    silences.length > 0 &&
    (silences.some(({ scope, key }) => scope === 'value' && key === row.identity) ||
      placesOf(store, row.id).every(({ file, line, project }) =>
        isSilenced(silences, { ...row, place: file, placeLine: line, project }),
      ))
  return store.sql
    .rows<Row>(`${ROWS} ORDER BY is_sure DESC, last_seen DESC, id DESC`)
    .filter((row) => !isQuiet(row))
}

/** How many of these identities are on the list to rotate. */
export const countToRotate = (store: Store, identities: Set<string>) =>
  listedRows(store).filter(
    (row) => identities.has(row.identity) && credentialStateOf(row) === 'to-rotate',
  ).length

/** What was sent comes first. A vendor's key in a `.env` is the likeliest to be live. */
function urgencyOf({ rule, isSure, sentTo }: Row, places: Credential['places']): number {
  const isInEnvFile = places.some(({ file }) => file !== null && isEnvFile(file))
  return 8 * +(sentTo !== '[]') + 4 * isSure + 2 * +!isChosenByPeople(rule) + +isInEnvFile
}

/** The likeliest to be live first, then the latest. `among` narrows them to these identities. */
export function listCredentials(
  store: Store,
  state: CredentialState,
  limit: number,
  among?: Set<string>,
): Output<'leaks.credentials'> {
  const rows = listedRows(store).filter(({ identity }) => among?.has(identity) ?? true)
  const counts = { 'to-rotate': 0, withheld: 0, rotated: 0, harmless: 0 }
  for (const listedAs of rows.flatMap(statesOf)) counts[listedAs]++
  const credentials = rows
    .filter((row) => statesOf(row).includes(state))
    .map((row) => {
      const places = placesOf(store, row.id)
      return { row, places, urgency: urgencyOf(row, places) }
    })
    .sort((a, b) => b.urgency - a.urgency)
    .slice(0, limit)
    .map(({ row: { identity: _identity, fingerprint: _fingerprint, ...row }, places }) => ({
      ...row,
      type: row.rule,
      title: ruleTitle(row.rule),
      isSure: row.isSure === 1,
      isExposed: row.isExposed === 1,
      sentTo: credential.shape.sentTo.parse(JSON.parse(row.sentTo)),
      places: places.slice(0, MAX_PLACES),
      revoke: howToRevoke(row.rule),
      revokePage: revokePage(row.rule),
    }))
  return { credentials, counts }
}
