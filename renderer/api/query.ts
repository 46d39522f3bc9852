import { QueryCache, QueryClient, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import type { Input, Method, Output } from '#shared/api/contract'
import { messageOf } from '#shared/util/errors'
import { call, changes, isOnline, useConnection, useIsOnline } from './client'
import { throttledRefetch, type QueryOptions } from './refetch'

export const queryClient = new QueryClient({
  // The rest of a key can hold what the user typed.
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => console.error('Could not load', queryKey[0], error),
  }),
  defaultOptions: {
    queries: {
      // Perch is on this machine, so it answers without a network.
      networkMode: 'always',
      // The monitor says when to ask again.
      retry: false,
      refetchOnWindowFocus: false,
      // A screen that opens never shows what was true when it closed.
      gcTime: 0,
      // An equal answer still draws, which keeps "5 min ago" true.
      structuralSharing: false,
    },
  },
})

/** React renders in a task of its own, and the frame after that is painted before the last timer. */
const nextPaint = () =>
  new Promise<void>((resolve) => setTimeout(() => requestAnimationFrame(() => setTimeout(resolve))))

export function refetchOnChanges(): void {
  changes.on(throttledRefetch(queryClient, nextPaint))
  // A request that may never be answered must not stand in for the first one after reconnecting.
  useConnection.subscribe((connection) => {
    if (!isOnline(connection))
      void queryClient.cancelQueries({ predicate: ({ meta }) => meta?.needsMonitor !== false })
  })
}

interface QueryResult<Data> {
  /** The last good answer. It stays while the next is on its way, so that nothing flickers. */
  data?: Data
  error?: string
}

/** Loads now, and again whenever `queryKey` or the monitor's data changes. */
export function useCustomQuery<Data>(
  queryKey: [name: string, ...inputs: unknown[]],
  queryFn: () => Promise<Data>,
  options: QueryOptions = {},
): QueryResult<Data> {
  const enabled = useIsOnline() || options.needsMonitor === false
  const query = useQuery({ queryKey, queryFn, enabled, meta: options })

  // `keepPreviousData` would drop the answer when a new key fails, and the error during a retry.
  const [last, setLast] = useState<QueryResult<Data>>({})
  const data = query.data === undefined ? last.data : query.data
  const error = query.isPending ? last.error : query.error ? messageOf(query.error) : undefined
  if (data !== last.data || error !== last.error) setLast({ data, error })
  return { data, error }
}

/** The answer to one call, kept up to date. Views that make the same call share the request. */
export function useApiQuery<Name extends Method>(
  method: Name,
  input: Input<Name>,
  options?: QueryOptions,
): QueryResult<Output<Name>> {
  return useCustomQuery([method, input], () => call(method, input), options)
}
