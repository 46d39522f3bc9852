import { HOUR_MS } from '#shared/util/time'
import type { Store } from '#electron/monitor/db/store'

/** A larger step, either way, may be a wrong clock. It may also be a holiday, which loses nothing. */
const LEAP_MS = 48 * HOUR_MS
const PROBATION_MS = 24 * HOUR_MS
/** Clocks of other machines and of sandboxes are this far ahead without being wrong. */
export const SKEW_MS = 5 * 60_000

/** The time for decisions that cannot be undone: after a leap, the time before it, for a day. */
export function trustedTime({ counters }: Store, now = Date.now()): number {
  let trusted = counters.get('trusted_time')
  let doubted = counters.get('doubted_time')
  if (doubted !== undefined && now - doubted >= PROBATION_MS) {
    // A wrong clock that has been set right is also later than its doubted reading.
    if (Math.abs(now - trusted!) > LEAP_MS) counters.set('trusted_time', (trusted = doubted))
    counters.set('doubted_time', (doubted = undefined))
  }
  if (trusted !== undefined && Math.abs(now - trusted) > LEAP_MS) {
    if (doubted === undefined || now < doubted) counters.set('doubted_time', now)
    return trusted
  }
  if (doubted !== undefined) counters.set('doubted_time', undefined)
  if (trusted === undefined || Math.abs(now - trusted) > HOUR_MS) counters.set('trusted_time', now)
  return now
}

/**
 * Brings "last seen" times that lie in the future back to the present, where they can age. Events
 * keep their own times. True when anything changed.
 */
export function settleFutureTimes(store: Store): boolean {
  const { sql } = store
  const now = Math.max(Date.now(), trustedTime(store))
  const times = { now, limit: now + SKEW_MS }
  const hasAny = sql.value<number>(
    `SELECT EXISTS (SELECT 1 FROM agents WHERE last_seen > @limit)
         OR EXISTS (SELECT 1 FROM hook_calls WHERE time > @limit)`,
    { limit: times.limit },
  )
  if (!hasAny) return false
  sql.write(() => {
    for (const change of [
      `activity SET time = @now
       WHERE agent IN (SELECT id FROM agents WHERE last_seen > @limit) AND time > @limit`,
      'agents SET first_seen = min(first_seen, @now), last_seen = @now WHERE last_seen > @limit',
      'credentials SET first_seen = min(first_seen, @now), last_seen = @now WHERE last_seen > @limit',
      'hook_calls SET time = @now WHERE time > @limit',
      'touches SET time = @now WHERE time > @limit',
    ])
      sql.run(`UPDATE ${change}`, times)
  })
  return true
}
