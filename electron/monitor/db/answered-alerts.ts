import type { ActionOrigin } from '#shared/api/events'
import type { Store } from './store'

/** Acknowledges the alerts that a request raised while nobody had answered it. */
export function closeAnsweredAlerts(
  { sql, acknowledgements }: Store,
  { agent, alertTimes }: Record<string, unknown>,
  origin: ActionOrigin,
): void {
  const times = [alertTimes].flat().filter((time) => typeof time === 'number')
  if (times.length === 0) return
  // Times have no index, so the search goes back only to what was stored before the first alert.
  const ids = sql.values<number>(
    `SELECT id FROM events
     WHERE id > coalesce((SELECT id FROM events WHERE received < ? ORDER BY id DESC LIMIT 1), 0)
       AND agent IS ? AND time IN (SELECT value FROM json_each(?))
       AND alert = 1 AND response IS NOT NULL AND outcome IN ('asked', 'unanswered')
       AND id NOT IN (SELECT event_id FROM acknowledgements)`,
    Math.min(...times),
    typeof agent === 'string' ? agent : null,
    JSON.stringify(times),
  )
  acknowledgements.add(ids, origin, 'The request was answered.')
}
