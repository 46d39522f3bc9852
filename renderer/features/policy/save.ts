import { queryClient } from '../../api/query'

let previous: Promise<unknown> = Promise.resolve()

/** Saves changes in the order that they were made, and ends once the screen shows the result. */
export function save(change: () => Promise<unknown>): Promise<void> {
  const saved = previous.then(change, change)
  previous = saved
  return saved.then(() =>
    queryClient.refetchQueries({
      predicate: ({ queryKey }) => String(queryKey[0]).startsWith('policy.'),
    }),
  )
}
