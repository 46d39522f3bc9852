import { SKEW_MS, trustedTime } from '#electron/monitor/db/clock'
import type { Store } from '#electron/monitor/db/store'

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
      'project_calls SET time = @now WHERE time > @limit',
      'touches SET time = @now WHERE time > @limit',
    ])
      sql.run(`UPDATE ${change}`, times)
  })
  return true
}
