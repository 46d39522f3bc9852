import type { ParsedEvent } from '#shared/events/model'
import { isCredential } from '#shared/detection/leaks/types'
import { mayEchoFixture } from '#shared/detection/leaks/harmless'
import type { HarmlessReason } from '#shared/detection/leaks/vocabulary'
import { MASK } from '#shared/detection/mask'
import { hashText } from '#shared/util/hash'
import { broadIdentityOf, identityOf } from '#shared/detection/leaks/identity'
import type { Silence } from '#shared/detection/leaks/settings'
import { HOUR_MS } from '#shared/util/time'
import { logErrors } from '#electron/platform/errors'
import { loadLeakSettings } from '#electron/state/leak-files'
import type { Statements } from './statements'

export type Leak = Pick<
  ParsedEvent,
  | 'time'
  | 'rule'
  | 'confidence'
  | 'project'
  | 'exposure'
  | 'value'
  | 'fingerprint'
  | 'place'
  | 'variable'
  | 'placeLine'
  | 'harmless'
>

/** The row of `leak_hours` that counts a leak. */
export const hourKey = ({ time, rule, confidence, project, exposure }: Leak) => [
  Math.floor(time / HOUR_MS),
  rule,
  confidence ?? '',
  project ?? '',
  +(exposure === 'withheld'),
]

/** The row of `leak_values` that counts it. The key is a hash, since the row outlives the event. */
export const valueKey = (leak: Leak) => [
  Math.floor(leak.time / HOUR_MS),
  hashText(identityOf(leak)),
  leak.confidence ?? '',
]

/** For `seen_values`. The guard and a transcript can name one session's project differently. */
export const seenKey = (leak: Leak) =>
  identityOf({ ...leak, project: null }) + (leak.harmless === null ? '' : '\nharmless')

/** Also for `seen_values`: that a call addressed the value to this place, whether or not it ran. */
export const sendingKey = (leak: ParsedEvent) =>
  `${identityOf({ ...leak, project: null })}\nto ${leak.destination}`

const MAX_DESTINATIONS = 20
const PAGE = 5000

type StoredLeak = Leak & Pick<ParsedEvent, 'scanner'> & { id: number }

/** Every stored leak, a page in memory at a time. */
export function* storedLeaks(sql: Statements): Generator<StoredLeak> {
  const page = `SELECT id, time, rule, scanner, confidence, project, exposure, value, fingerprint, place, variable,
                  place_line AS placeLine, harmless
                FROM events WHERE id > ? AND kind = 'leak' ORDER BY id LIMIT ${PAGE}`
  const after = (id: number) => sql.rows<StoredLeak>(page, id)
  for (let leaks = after(0); leaks.length > 0; leaks = after(leaks.at(-1)!.id)) yield* leaks
}

/** Sums of the leaks, which outlive their events. Call the writers inside a transaction. */
export class LeakLedger {
  constructor(
    private readonly sql: Statements,
    private readonly folder: string,
  ) {}

  /** A damaged file silences nothing. */
  silences(): Silence[] {
    return logErrors('read the silences', () => loadLeakSettings(this.folder).silences) ?? []
  }

  add(id: number, leak: ParsedEvent, isQuiet: boolean): void {
    const harmless = this.harmlessReason(leak)
    this.sql.run(
      `INSERT INTO leak_hours VALUES (?, ?, ?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET count = count + 1, silenced = silenced + excluded.silenced`,
      ...hourKey(leak),
      +isQuiet,
    )
    if (harmless === null) this.countValue(leak, isQuiet)
    if (leak.leakClass !== null)
      this.sql.run('INSERT OR REPLACE INTO custom_types VALUES (?, ?)', leak.rule, leak.leakClass)
    // Only Perch's own records say whether the model has the value, and only they can be met again in a transcript.
    if (leak.agent !== null && leak.destination !== null) this.noteSending(leak.agent, leak)
    else if (leak.agent !== null && leak.exposure !== null && leak.exposure !== 'withheld')
      this.sql.run(
        'INSERT INTO seen_values VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1',
        leak.agent,
        seenKey(leak),
      )
    if (isCredential(leak) && leak.rule !== 'canary_tripped')
      this.addCredential(id, { ...leak, harmless })
  }

  /** Each sending is recorded, so it does not count as one more value. The model has not seen an uploaded file. */
  private noteSending(agent: string, leak: ParsedEvent): void {
    for (const key of leak.place === null ? [sendingKey(leak), seenKey(leak)] : [])
      this.sql.run('INSERT OR IGNORE INTO seen_values VALUES (?, ?, 1)', agent, key)
  }

  /** The sighting's own reason, or the one that the value is already listed with, where that still holds. */
  harmlessReason(leak: Leak): HarmlessReason | null {
    if (leak.exposure === 'sent') return null
    if (leak.harmless !== null || leak.fingerprint === null || !mayEchoFixture(leak))
      return leak.harmless
    const known = `SELECT harmless FROM credentials WHERE identity = ? AND harmless IN ('test', 'example', 'docs')`
    return this.sql.value<HarmlessReason>(known, identityOf(leak)) ?? null
  }

  /** Counts a value that may be live towards the recent grade. */
  countValue(leak: Leak, isQuiet: boolean): void {
    if (leak.exposure === 'withheld') return
    this.sql.run(
      `INSERT INTO leak_values VALUES (?, ?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET count = count + 1, silenced = silenced + excluded.silenced`,
      ...valueKey(leak),
      leak.rule,
      +isQuiet,
    )
  }

  /** How many values like this one are on record as exposed by this agent. A harmless sighting does not stand for a live one. */
  timesSeen(agent: string, leak: ParsedEvent): number {
    const keys =
      leak.exposure === 'sent'
        ? [sendingKey(leak)]
        : [seenKey(leak), seenKey({ ...leak, harmless: null }), broadIdentityOf(leak)]
    return (
      this.sql.value<number | null>(
        'SELECT max(count) FROM seen_values WHERE agent = ? AND identity IN (SELECT value FROM json_each(?))',
        agent,
        JSON.stringify(keys),
      ) ?? 0
    )
  }

  /** A row that was listed without a name goes on, with its rotated mark, if its mask and its file fit. */
  credentialIdentity(leak: Leak): string {
    const identity = identityOf(leak)
    const broad = broadIdentityOf(leak)
    if (identity === broad || leak.value === MASK) return identity
    const listed = `SELECT identity FROM credentials JOIN credential_places ON credential = id
                    WHERE identity = ? AND place = ? AND coalesce(variable, ?) = ?`
    const { place, variable } = leak
    return this.sql.value<string>(listed, broad, place ?? '', variable, variable) ?? identity
  }

  private addCredential(eventId: number, leak: ParsedEvent): void {
    const { rule, value, fingerprint, time, confidence, exposure, place, project } = leak
    const { variable, placeLine, harmless } = leak
    const identity = this.credentialIdentity(leak)
    const isSure = +(confidence === 'high' || confidence === 'certain')
    const id = this.sql.value<number>(
      `INSERT INTO credentials (identity, rule, value, fingerprint, is_sure, is_exposed, first_seen, last_seen, sightings, event_id, variable, harmless)
       VALUES (@identity, @rule, @value, @fingerprint, @isSure, @isExposed, @time, @time, 1, @eventId, @variable, @harmless)
       ON CONFLICT DO UPDATE SET is_sure = max(is_sure, @isSure), is_exposed = max(is_exposed, @isExposed),
         first_seen = min(first_seen, @time), last_seen = max(last_seen, @time), sightings = sightings + 1,
         event_id = iif(@time >= last_seen, @eventId, event_id),
         variable = iif(harmless IS NULL, coalesce(variable, @variable), coalesce(@variable, variable)),
         harmless = iif(@harmless IS NULL, NULL, harmless),
         withheld_since = CASE WHEN @time < last_seen THEN withheld_since
           WHEN is_exposed AND NOT @isExposed THEN coalesce(withheld_since, @time) END,
         -- Without a fingerprint, the new password may only look like the rotated one.
         rotated_at = iif(@fingerprint IS NULL AND @isExposed AND @time > rotated_at, NULL, rotated_at)
       RETURNING id`,
      {
        identity,
        rule,
        value,
        fingerprint,
        isSure,
        isExposed: +(exposure !== 'withheld'),
        time,
        eventId,
        variable,
        harmless,
      },
    )
    this.sql.run(
      `INSERT INTO credential_places VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET line = coalesce(excluded.line, line)`,
      id,
      place ?? '',
      project ?? '',
      placeLine,
    )
    if (exposure === 'sent' && leak.destination !== null)
      this.sql.run(
        `UPDATE credentials SET sent_to = json_insert(sent_to, '$[#]', @destination)
         WHERE id = @id AND json_array_length(sent_to) < ${MAX_DESTINATIONS}
           AND @destination NOT IN (SELECT value FROM json_each(sent_to))`,
        { id, destination: leak.destination },
      )
  }
}
