import { HOUR_MS } from '#shared/util/time'
import type { Store } from './store'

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
