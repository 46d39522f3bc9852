import type { SeenTool } from '#shared/features/policy/api'
import type { Store } from '#electron/monitor/db/store'

export function listSeenTools({ sql }: Store): SeenTool[] {
  return sql.rows<SeenTool>(
    'SELECT name, project, calls FROM seen_tools ORDER BY calls DESC LIMIT 2000',
  )
}
