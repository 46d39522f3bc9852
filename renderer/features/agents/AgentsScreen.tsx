import './agents.css'
import { Bot, ChevronDown, ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { AGENT_NAMES } from '#shared/agents/kinds'
import { listInWords } from '#shared/util/lists'
import type { Agent } from '#shared/features/agents/api'
import { formatCount } from '#shared/util/plural'
import { useApiQuery } from '../../api/query'
import { Pending, Placeholder } from '../../ui/Placeholder'
import { useKeys } from '../../ui/use-keys'
import { showSession, showSettings } from '../../ui/navigation'
import { AgentRow } from './AgentRow'
import { halt, resume } from './halt-actions'

const MAX_AGENTS = 200

function NoAgents({ hasEnded }: { hasEnded: boolean }) {
  return (
    <Placeholder icon={Bot} title={hasEnded ? 'No agent is running' : 'No agent has been seen yet'}>
      <p>
        With Perch’s guard installed, each {listInWords(Object.values(AGENT_NAMES), 'or')} session
        shows here as it starts, with a button to halt it.
      </p>
      <button
        type="button"
        className={hasEnded ? 'button' : 'button primary'}
        onClick={() => showSettings('guard')}
      >
        Set up the guard
      </button>
    </Placeholder>
  )
}

export function AgentsScreen() {
  const { data: agents, error } = useApiQuery(
    'agents.list',
    { limit: MAX_AGENTS },
    { pauseMs: 400 },
  )
  const [selectedId, select] = useState<string | null>(null)
  const [showsEnded, setShowsEnded] = useState(false)
  const current = agents?.filter(({ state }) => state !== 'ended') ?? []
  const ended = agents?.filter(({ state }) => state === 'ended') ?? []
  const visible = showsEnded ? [...current, ...ended] : current
  const at = visible.findIndex(({ id }) => id === selectedId)
  const selected = visible[at]

  // The selection follows the focus, so Enter opens the selected agent.
  function step(by: number): void {
    const rows = document.querySelectorAll<HTMLElement>('.agent-row-main')
    rows[Math.max(0, Math.min(rows.length - 1, at + by))]?.focus()
  }
  useKeys({
    j: () => step(1),
    k: () => step(-1),
    h: () => selected && !selected.halt && halt(selected.id),
    r: () => selected?.halt && resume(selected.id),
    Escape: () => select(null),
  })

  const list = (label: string, some: Agent[]) => (
    <ul aria-label={label}>
      {some.map((agent) => (
        <AgentRow
          key={agent.id}
          agent={agent}
          isSelected={agent.id === selectedId}
          onSelect={() => select(agent.id)}
          onOpen={() => showSession(agent.id)}
        />
      ))}
    </ul>
  )

  return (
    <div className="split">
      <div className="split-main">
        <div className="screen-bar">
          <h1>Agents</h1>
        </div>
        <div className="scroll-column">
          {!agents ? (
            <Pending what="agents" error={error} />
          ) : current.length > 0 ? (
            list('Agents', current)
          ) : (
            <NoAgents hasEnded={ended.length > 0} />
          )}
          {ended.length > 0 && (
            <button
              type="button"
              className="fold row"
              aria-expanded={showsEnded}
              onClick={() => setShowsEnded(!showsEnded)}
            >
              {showsEnded ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
              Ended
              <span className="faint">
                {formatCount(ended.length)}
                {agents!.length >= MAX_AGENTS && ' most recent'}
              </span>
            </button>
          )}
          {showsEnded && list('Ended agents', ended)}
        </div>
      </div>
    </div>
  )
}
