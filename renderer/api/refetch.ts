import type { Query, QueryClient } from '@tanstack/react-query'

export type QueryOptions = {
  /** Between two requests, while changes keep coming. */
  pauseMs?: number
  /** False for what the host answers itself, which loads while the monitor is away. */
  needsMonitor?: boolean
  /** After a change, the other queries wait until this one has been drawn. */
  hasPriority?: boolean
  /** For what is read from a transcript, which the monitor's data does not change. */
  ignoresChanges?: boolean
}

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: QueryOptions
  }
}

const DEFAULT_PAUSE_MS = 200
/** A hidden page draws nothing, and a slow answer must not hold up the rest for long. */
const MAX_PRIORITY_WAIT_MS = 250

const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms))

function remainingPauseMs({ meta, state }: Query): number {
  const sinceAnswer = Date.now() - Math.max(state.dataUpdatedAt, state.errorUpdatedAt)
  // The system's clock can be set back.
  return (meta?.pauseMs ?? DEFAULT_PAUSE_MS) - Math.max(0, sinceAnswer)
}

/**
 * Returns the function to call when the data has changed. Each query then asks again, one request
 * at a time with a pause between them, which leaves the page time to answer clicks in a flood.
 *
 * `invalidateQueries` cannot do this. It either abandons the running request, so that a flood never
 * shows an answer, or joins it, and misses a change that came after the request began.
 */
export function throttledRefetch(client: QueryClient, nextPaint: () => Promise<void>): () => void {
  const cache = client.getQueryCache()
  /** Queries with a change since their last request began. */
  const outdated = new WeakSet<Query>()
  const scheduled = new WeakSet<Query>()
  let priorityDrawn: Promise<void> | undefined

  const isDue = (query: Query) =>
    outdated.has(query) && query.state.fetchStatus === 'idle' && query.isActive()

  async function schedule(query: Query): Promise<void> {
    if (!isDue(query) || scheduled.has(query)) return
    scheduled.add(query)
    const pauseMs = remainingPauseMs(query)
    if (pauseMs > 0) await sleep(pauseMs)
    if (!query.meta?.hasPriority) {
      // Lets the query with priority hear of the same change.
      await Promise.resolve()
      await priorityDrawn
    }
    scheduled.delete(query)
    if (!isDue(query)) return
    const request = client.refetchQueries({ predicate: (other) => other === query })
    if (query.meta?.hasPriority)
      priorityDrawn = Promise.race([request.then(nextPaint), sleep(MAX_PRIORITY_WAIT_MS)])
  }

  cache.subscribe((event) => {
    const query = event.type === 'updated' && cache.get(event.query.queryHash)
    if (!query) return
    if (event.action.type === 'fetch') outdated.delete(query)
    else queueMicrotask(() => void schedule(query))
  })

  return () => {
    for (const query of cache.getAll()) {
      if (query.meta?.ignoresChanges) continue
      outdated.add(query)
      void schedule(query)
    }
  }
}
