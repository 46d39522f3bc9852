import { useEffect, useEffectEvent, useState } from 'react'
import { messageOf } from '#shared/util/errors'
import { changes, useIsOnline } from './client'

export interface Query<Data> {
  /** The last good answer. It stays while the next is on its way, so that nothing flickers. */
  data?: Data
  error?: string
}

interface Options {
  /** Between two requests, while changes keep coming. */
  pauseMs?: number
  needsMonitor?: boolean
  /** After a change, the other queries wait until this one has been drawn. */
  goesFirst?: boolean
}

const LONGEST_WAIT_MS = 250
/** Settles when the query that goes first is no longer in the way. */
let turn: Promise<unknown> | undefined

/** A hidden page draws nothing, and a slow answer must not hold up the rest for long. */
function drawn(work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS)
    // React renders in a task of its own, and the frame after that is painted before the last timer.
    void work.then(() => setTimeout(() => requestAnimationFrame(() => setTimeout(resolve))))
  })
}

/**
 * Loads now, and again whenever `key` or the monitor's data changes. A flood of changes leads to
 * one request at a time with a pause between them, which leaves the page time to answer clicks.
 */
export function useQuery<Data>(
  key: unknown,
  load: () => Promise<Data>,
  { pauseMs = 200, needsMonitor = true, goesFirst = false }: Options = {},
): Query<Data> {
  const [query, setQuery] = useState<Query<Data>>({})
  const isOnline = useIsOnline() || !needsMonitor
  const loadLatest = useEffectEvent(load)
  const identity = JSON.stringify(key)

  useEffect(() => {
    if (!isOnline) return undefined
    let state: 'idle' | 'loading' | 'outdated' | 'ended' = 'idle'
    const is = (wanted: typeof state) => state === wanted

    async function run(): Promise<void> {
      state = 'loading'
      const next = await loadLatest().then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      if (is('ended')) return
      setQuery((last) => ({ ...last, ...next }))
      setTimeout(() => {
        if (is('outdated')) void rerun()
        else if (is('loading')) state = 'idle'
      }, pauseMs)
    }

    async function rerun(): Promise<void> {
      if (goesFirst) return void (turn = drawn(run()))
      state = 'loading'
      // Lets the first one hear of the same change.
      await Promise.resolve()
      await turn
      if (!is('ended')) await run()
    }

    void run()
    const stopListening = changes.on(() => {
      if (is('idle')) void rerun()
      else state = 'outdated'
    })
    return () => {
      state = 'ended'
      stopListening()
    }
  }, [identity, isOnline, pauseMs, goesFirst])

  return query
}
