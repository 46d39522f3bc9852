import { setImmediate, setTimeout as sleep } from 'node:timers/promises'

const TURN_MS = 12

/**
 * Await the result between small steps of long work: it gives way when a turn is used up, and
 * throws once the work is cancelled. Writers rest longer, so that other processes get the lock.
 */
export function pacer(signal: AbortSignal | undefined, restMs = 0): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since >= TURN_MS) {
      await (restMs > 0 ? sleep(restMs) : setImmediate())
      since = performance.now()
    }
    signal?.throwIfAborted()
  }
}
