import { callsPerMinute, type Agent } from '#shared/features/agents/api'
import { formatCount, plural } from '#shared/util/plural'
import { AgentName } from '../../ui/AgentName'
import { ago, shortTime } from '../../ui/time'
import { AgentState } from './AgentState'
import { HaltButton } from './HaltButton'

function CallRate({ agent }: { agent: Agent }) {
  const top = Math.max(4, ...agent.recentCalls)
  const bars = agent.recentCalls.map(
    (calls, at) => `M${at} ${top}h.7v-${Math.max(calls, top / 16)}h-.7z`,
  )
  if (agent.recentCalls.length === 0)
    return (
      <span className="agent-rate faint">{agent.calls > 0 ? plural(agent.calls, 'call') : ''}</span>
    )
  return (
    <span
      className="agent-rate row number"
      title="Calls in each of the last 15 minutes, and the rate over the last 5"
    >
      <svg viewBox={`0 0 ${bars.length} ${top}`} preserveAspectRatio="none" aria-hidden>
        <path d={bars.join('')} />
      </svg>
      {callsPerMinute(agent).toFixed(1)}/min
    </span>
  )
}

export function AgentRow({
  agent,
  isSelected,
  onSelect,
}: {
  agent: Agent
  isSelected: boolean
  onSelect: () => void
}) {
  const { name, startedAt, lastActivityAt, violations, openAlerts } = agent
  return (
    <li className="agent-row" data-selected={isSelected}>
      <button
        type="button"
        className="agent-row-main"
        aria-expanded={isSelected}
        onClick={onSelect}
      >
        <AgentName name={name} />
        <span className="agent-times clip faint">
          Started {shortTime(startedAt)} · active {ago(lastActivityAt)}
        </span>
        <AgentState agent={agent} />
        <CallRate agent={agent} />
        <span className="agent-violations">
          {openAlerts > 0 && (
            <span className="toned" data-severity="critical">
              {formatCount(openAlerts)} open {openAlerts === 1 ? 'alert' : 'alerts'}
            </span>
          )}
          <span className="faint">
            {violations > 0 ? plural(violations, 'violation') : 'No violations'}
          </span>
        </span>
      </button>
      <span className="agent-action">
        <HaltButton agent={agent} />
      </span>
    </li>
  )
}
