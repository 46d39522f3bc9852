import { useEffect, useEffectEvent, useState } from 'react'
import { messageOf } from '#shared/text/errors'
import { changes, useIsOnline } from './client'

export interface Query<Data> {
  /** The last good answer. It stays while the next is on its way, so that nothing flickers. */
  data?: Data
  error?: string
}

/**
 * Loads now, and again whenever `key` or the monitor's data changes. A flood of changes leads to
 * one request at a time with `pauseMs` between them, which leaves the page time to answer clicks.
 */
export function useQuery<Data>(
  key: unknown,
  load: () => Promise<Data>,
  pauseMs = 200,
  needsMonitor = true,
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
        if (is('outdated')) void run()
        else if (is('loading')) state = 'idle'
      }, pauseMs)
    }

    void run()
    const stopListening = changes.on(() => {
      if (is('idle')) void run()
      else state = 'outdated'
    })
    return () => {
      state = 'ended'
      stopListening()
    }
  }, [identity, isOnline, pauseMs])

  return query
}
