import { useQuery } from '@tanstack/react-query'
import type { Input, Output } from '#shared/api/contract'
import { messageOf } from '#shared/util/errors'
import { call, useIsOnline } from '../../api/client'

const RETRY_MS = 1500
const MAX_RETRIES = 60

/** The monitor does not announce a change to a transcript, so this asks again while the agent may write the rest. */
export function useExcerpt<Name extends 'excerpts.call' | 'excerpts.prompt'>(
  method: Name,
  input: Input<Name>,
  isComplete: (excerpt: Output<Name>) => boolean,
): { data?: Output<Name>; error?: string } {
  const { data, error } = useQuery({
    queryKey: [method, input],
    queryFn: () => call(method, input),
    enabled: useIsOnline(),
    meta: { ignoresChanges: true },
    refetchInterval: ({ state }) =>
      state.data && !isComplete(state.data) && state.dataUpdateCount < MAX_RETRIES && RETRY_MS,
  })
  return { data, error: error ? messageOf(error) : undefined }
}
