import './agents.css'
import { useApiQuery } from '../../api/query'
import { AgentState } from './AgentState'
import { HaltButton } from './HaltButton'
import { showSession } from '../../ui/navigation'
import { CannotHalt } from './CannotHalt'

/** The agent behind an event, with its stop button. */
export function AgentControl({ id, reason }: { id: string; reason: string }) {
  const { data: agent } = useApiQuery('agents.get', { id })
  if (!agent) return null
  return (
    <section className="agent-control" aria-label="Agent">
      <div className="row">
        <div className="card-text">
          <button type="button" className="link agent-link" onClick={() => showSession(id)}>
            {agent.name}
          </button>
          <AgentState agent={agent} />
        </div>
        <HaltButton agent={agent} reason={reason} />
      </div>
      <CannotHalt agent={agent} />
    </section>
  )
}
