import type { PerchEvent } from '#shared/api/events'
import { isListed } from '#shared/guard/allowlist'
import type { Allowlist, Policy } from '#shared/guard/policy'
import { lastPathPart } from '#shared/util/paths'
import { call, changes } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { ErrorMessage } from '../../ui/Placeholder'
import { attempt, toast } from '../../ui/Toast'

/** A model makes up the name. In a list, a `*` in it would allow other tools too. */
const PLAIN_NAME = /^[\w.:/@-]+$/

const listIn = (policy: Policy, folder: string | null): Allowlist | undefined =>
  folder === null ? policy.allowlist : policy.projects.find((list) => list.folder === folder)

/** Reads the policy again first, so that whatever else has changed in it stays. */
async function changeTools(folder: string | null, change: (tools: string[]) => string[]) {
  const { policy, problem } = await call('policy.get', {})
  const list = listIn(policy, folder)
  if (problem) throw new Error(`The guard ${problem}.`)
  if (!list) throw new Error('That list has been removed.')
  const base = structuredClone(policy)
  list.tools = change(list.tools)
  await call('policy.set', { policy, base })
  changes.emit()
}

/** Adds a refused tool to the list that refused it. */
export function AllowTool({ event: { tool, setIn } }: { event: PerchEvent }) {
  const { data, error } = useApiQuery('policy.get', {})
  if (!data) return error && <ErrorMessage>{error}</ErrorMessage>
  if (data.problem) return <ErrorMessage>The guard {data.problem}.</ErrorMessage>
  const list = listIn(data.policy, setIn)
  if (!list || list.mode === 'off') return <p>That list is not in use any more.</p>
  if (tool === null || !PLAIN_NAME.test(tool))
    return <p>This name cannot be added as it is. You can edit the list in Policy.</p>
  if (isListed(list, tool)) return <p role="status">That list allows {tool} now.</p>

  const listName = setIn === null ? 'the global list' : `the list of ${lastPathPart(setIn)}`
  const without = (tools: string[]) => tools.filter((other) => other !== tool)
  const add = () =>
    attempt('allow the tool', async () => {
      await changeTools(setIn, (tools) => [...without(tools), tool])
      toast({ text: `Added ${tool} to ${listName}.`, undo: () => changeTools(setIn, without) })
    })
  return (
    <button type="button" className="button" onClick={add}>
      Add {tool} to {listName}
    </button>
  )
}
