import { UserError } from '#shared/text/errors'
import type { Store } from '../monitor/store/store'

/** The agent whose id is `typed` or starts with it, if there is one. */
export function findAgent(store: Store, typed: string): string | undefined {
  const ids = store.agents.idsStartingWith(typed)
  if (ids.includes(typed)) return typed
  if (ids.length <= 1) return ids[0]
  throw new UserError(
    `"${typed}" could be any of ${ids.length} agents: ${ids.slice(0, 5).join(', ')}. Type more of the id.`,
  )
}
