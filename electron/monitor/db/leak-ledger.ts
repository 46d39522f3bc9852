import type { ParsedEvent } from '#shared/events/model'
import { isCredential } from '#shared/detection/leaks/types'
import { identityOf } from '#shared/detection/leaks/identity'
import type { Silence } from '#shared/detection/leaks/settings'
import { HOUR_MS } from '#shared/util/time'
import { logErrors } from '#electron/platform/errors'
import { loadLeakSettings } from '#electron/state/leak-files'
import type { Statements } from './statements'

export type Leak = Pick<
  ParsedEvent,
  'time' | 'rule' | 'confidence' | 'project' | 'exposure' | 'value' | 'fingerprint' | 'place'
>

/** The row of `leak_hours` that counts a leak. */
export const hourKey = ({ time, rule, confidence, project, exposure }: Leak) => [
  Math.floor(time / HOUR_MS),
  rule,
  confidence ?? '',
  project ?? '',
  +(exposure === 'withheld'),
]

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
    const identity = identityOf(leak)
    this.sql.run(
      `INSERT INTO leak_hours VALUES (?, ?, ?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET count = count + 1, silenced = silenced + excluded.silenced`,
      ...hourKey(leak),
      +isQuiet,
    )
    // Only Perch's own records say whether the model has the value, and only they can be met again in a transcript.
    if (leak.agent !== null && leak.exposure !== null && leak.exposure !== 'withheld')
      this.sql.run(
        'INSERT INTO seen_values VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1',
        leak.agent,
        identity,
      )
    if (isCredential(leak) && leak.rule !== 'canary_tripped') this.addCredential(id, identity, leak)
  }

  /** How many values of this identity are on record as exposed by this agent. */
  timesSeen(agent: string, identity: string): number {
    return (
      this.sql.value<number>(
        'SELECT count FROM seen_values WHERE agent = ? AND identity = ?',
        agent,
        identity,
      ) ?? 0
    )
  }

  private addCredential(eventId: number, identity: string, leak: Leak): void {
    const { rule, value, fingerprint, time, confidence, exposure, place, project } = leak
    const isSure = +(confidence === 'high' || confidence === 'certain')
    const id = this.sql.value<number>(
      `INSERT INTO credentials (identity, rule, value, fingerprint, is_sure, is_exposed, first_seen, last_seen, sightings, event_id)
       VALUES (@identity, @rule, @value, @fingerprint, @isSure, @isExposed, @time, @time, 1, @eventId)
       ON CONFLICT DO UPDATE SET is_sure = max(is_sure, @isSure), is_exposed = max(is_exposed, @isExposed),
         first_seen = min(first_seen, @time), last_seen = max(last_seen, @time), sightings = sightings + 1,
         event_id = iif(@time >= last_seen, @eventId, event_id),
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
      },
    )
    this.sql.run(
      'INSERT OR IGNORE INTO credential_places VALUES (?, ?, ?)',
      id,
      place ?? '',
      project ?? '',
    )
  }
}
