import { callsPerMinute, type Agent } from '#shared/features/agents/api'
import { formatCount, plural } from '#shared/util/plural'
import { AgentName } from '../../ui/AgentName'
import { Sparkline } from '../../ui/charts/lazy'
import { TooltipCard, TooltipRow } from '../../ui/charts/TooltipCard'
import { timeAgo, shortTime } from '../../ui/time'
import { PromptLine } from '../excerpts'
import { AgentState } from './AgentState'
import { HaltButton } from './HaltButton'
import { Suspicion } from './Suspicion'

function minuteTooltip(calls: number[], at: number) {
  const age = calls.length - 1 - at
  return (
    <TooltipCard title={age === 0 ? 'This minute' : `${age} min ago`}>
      <TooltipRow label="Calls" value={calls[at]} />
    </TooltipCard>
  )
}

function CallRate({ agent }: { agent: Agent }) {
  if (agent.recentCalls.length === 0)
    return (
      <span className="agent-rate faint">{agent.calls > 0 ? plural(agent.calls, 'call') : ''}</span>
    )
  return (
    <span className="agent-rate row number">
      <span className="sparkline" aria-hidden>
        <Sparkline values={agent.recentCalls} tooltip={minuteTooltip} />
      </span>
      <span title="The rate of calls over the last 5 minutes">
        {callsPerMinute(agent).toFixed(1)}/min
      </span>
    </span>
  )
}

/** What it was last asked, and what it is doing about it. */
function CurrentWork({ agent: { id, state, lastCall, lastPromptAt } }: { agent: Agent }) {
  const isRunning = lastCall?.isRunning && (state === 'working' || state === 'waiting')
  if (!lastCall && lastPromptAt === null) return null
  return (
    <span className="agent-work">
      {lastPromptAt !== null && (
        <>
          <span className="faint">Asked</span>
          <PromptLine key={lastPromptAt} agent={id} time={lastPromptAt} />
        </>
      )}
      {lastCall && (
        <>
          <span className="faint">{isRunning ? 'Now' : 'Last'}</span>
          <code className="clip">{lastCall.summary}</code>
        </>
      )}
    </span>
  )
}

export function AgentRow({
  agent,
  isSelected,
  onSelect,
  onOpen,
}: {
  agent: Agent
  isSelected: boolean
  onSelect: () => void
  onOpen: () => void
}) {
  const { name, startedAt, lastActivityAt, violations, openAlerts } = agent
  return (
    <li className="agent-row" data-selected={isSelected}>
      <button type="button" className="agent-row-main" onFocus={onSelect} onClick={onOpen}>
        <AgentName name={name} />
        <span className="agent-times clip faint">
          Started {shortTime(startedAt)} · active {timeAgo(lastActivityAt)}
        </span>
        <CurrentWork agent={agent} />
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
      {!agent.hasEnded && <Suspicion agent={agent} />}
    </li>
  )
}
