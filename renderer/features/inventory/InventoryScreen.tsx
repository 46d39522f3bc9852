import { Blocks, Eye, RotateCw } from 'lucide-react'
import { useState } from 'react'
import { AGENT_KINDS, AGENT_NAMES } from '#shared/agents/kinds'
import { ITEM_KINDS, KIND_WORDS, type InventoryItem } from '#shared/features/inventory/api'
import { AGENT_FILES_LABEL } from '#shared/features/tripwires/api'
import { formatCount } from '#shared/util/plural'
import { call } from '../../api/client'
import { useApiQuery, useCustomQuery } from '../../api/query'
import { choiceInAddress } from '../../ui/address-bar'
import { ErrorMessage, Pending, Placeholder } from '../../ui/Placeholder'
import { attempt, toast } from '../../ui/Toast'
import { ItemRow } from './ItemRow'

const shownAgent = choiceInAddress('inventory', 'agent', ['all', ...AGENT_KINDS])

function WatchButton() {
  const { data: tripwires } = useApiQuery('tripwires.list', {}, { pauseMs: 1000 })
  const watch = () =>
    attempt('watch the files', async () => {
      await call('tripwires.watchAgentFiles', {})
      toast({ text: 'A change to any of this is now an alert.' })
    })
  if (!tripwires || tripwires.some(({ label }) => label === AGENT_FILES_LABEL)) return null
  return (
    <button type="button" className="button" onClick={watch}>
      <Eye aria-hidden />
      Watch for changes
    </button>
  )
}

function ItemList({ title, items }: { title: string; items: InventoryItem[] }) {
  if (items.length === 0) return null
  return (
    <section>
      <h2>
        {title} <span className="faint">{formatCount(items.length)}</span>
      </h2>
      <ul className="card" aria-label={title}>
        {items.map((item) => (
          <ItemRow key={item.id} item={item} />
        ))}
      </ul>
    </section>
  )
}

export function InventoryScreen() {
  const [round, setRound] = useState(0)
  // It reads every file, which is too much to do for each new event.
  const { data, error } = useCustomQuery(['inventory', round], () => call('inventory.list', {}), {
    ignoresChanges: true,
  })
  const agent = shownAgent.useValue()
  const agents = AGENT_KINDS.filter(
    (kind) => kind === agent || data?.items.some((item) => item.agent === kind),
  )
  const items = data?.items.filter((item) => agent === 'all' || item.agent === agent) ?? []
  return (
    <>
      <div className="screen-bar">
        <h1>Inventory</h1>
        <select
          className="input push-right"
          aria-label="Agent"
          value={agent}
          onChange={({ target }) =>
            shownAgent.choose(agents.find((kind) => kind === target.value) ?? 'all')
          }
        >
          <option value="all">All agents</option>
          {agents.map((kind) => (
            <option key={kind} value={kind}>
              {AGENT_NAMES[kind]}
            </option>
          ))}
        </select>
        <WatchButton />
        <button type="button" className="button" onClick={() => setRound(round + 1)}>
          <RotateCw aria-hidden />
          Read again
        </button>
      </div>
      {!data ? (
        <Pending what="the inventory" error={error} />
      ) : items.length + data.problems.length === 0 ? (
        <Placeholder icon={Blocks} title="Nothing steers your agents beyond their defaults">
          <p>
            MCP servers, hooks, skills, plugins and instruction files show here. Perch only reads
            them, and runs none.
          </p>
        </Placeholder>
      ) : (
        <div className="settings" tabIndex={0} role="group" aria-label="What steers your agents">
          {data.problems.length > 0 && (
            <section>
              {data.problems.map((problem) => (
                <ErrorMessage key={problem}>{problem}</ErrorMessage>
              ))}
            </section>
          )}
          <ItemList title="Worth a look" items={items.filter(({ flags }) => flags.length > 0)} />
          {ITEM_KINDS.map((kind) => (
            <ItemList
              key={kind}
              title={KIND_WORDS[kind][1]}
              items={items.filter((item) => item.kind === kind && item.flags.length === 0)}
            />
          ))}
        </div>
      )}
    </>
  )
}
