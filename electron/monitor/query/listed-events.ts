import type { ListedEvent, PerchEvent } from '#shared/api/events'
import { identityOf } from '#shared/detection/leaks/identity'
import { isSilenced, type Silence } from '#shared/detection/leaks/settings'
import { alertPolicy } from '#shared/events/alerts'
import { neverAlertsBecause, type NoAlertReason } from '#shared/events/no-alert'
import type { Store } from '../db/store'

interface StoredFacts {
  id: number
  live: number
  fingerprint: string | null
  callId: string | null
}

/** Events for a screen, each with the reason why it raised no alert. */
export function listedEvents(store: Store, ids: readonly number[]): ListedEvent[] {
  const { sql, events, leaks } = store
  let silences: Silence[] | undefined

  function reasonFor(listed: PerchEvent, facts: StoredFacts): NoAlertReason | null {
    if (listed.alert) return null
    const event = { ...listed, ...facts, time: Date.parse(listed.time) }
    const policy = alertPolicy(event)
    if (policy === 'never') return neverAlertsBecause(event)
    if (!facts.live) return 'past'
    if (event.kind !== 'leak') return null
    if (isSilenced((silences ??= leaks.silences()), event)) return 'silenced'
    if (leaks.harmlessReason(event) !== null) return 'harmless'
    const identity = identityOf(event)
    const isRepeat =
      policy === 'once-per-value' &&
      sql.value(
        'SELECT 1 FROM alerted_values WHERE key IN (?, ?)',
        identity,
        `${identity}\nwithheld`,
      )
    // Only a silence, since undone, keeps a first sighting quiet.
    return isRepeat ? 'repeat' : 'silenced'
  }

  return sql.snapshot(() => {
    const rows = sql.rows<StoredFacts>(
      'SELECT id, live, fingerprint, call_id AS callId FROM events WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify(ids),
    )
    const facts = new Map(rows.map((row) => [row.id, row]))
    return events
      .byIds(ids)
      .map((event) => ({ ...event, noAlertReason: reasonFor(event, facts.get(event.id)!) }))
  })
}
