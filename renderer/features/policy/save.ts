import { queryClient } from '../../api/query'

const refetch = (method: string) => queryClient.refetchQueries({ queryKey: [method] })

let previous: Promise<unknown> = Promise.resolve()

/** Saves changes in the order that they were made, and ends once the screen shows the result. */
export async function save(change: () => Promise<unknown>): Promise<void> {
  previous = previous.then(change, change)
  await previous
  // Judging can be slow, and no control waits for it.
  void refetch('policy.try')
  await Promise.all(['policy.risks', 'policy.get', 'policy.projects'].map(refetch))
}
