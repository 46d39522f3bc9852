import './sessions.css'
import { ArrowLeft, Hand } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Agent } from '#shared/features/agents/api'
import { useApiQuery } from '../../api/query'
import { IconButton } from '../../ui/IconButton'
import { AgentName } from '../../ui/AgentName'
import { setSessionView, showScreen, showSession, useNavigation } from '../../ui/navigation'
import { Pending } from '../../ui/Placeholder'
import { SearchField } from '../../ui/SearchField'
import { Segmented } from '../../ui/Segmented'
import { useKeys } from '../../ui/use-keys'
import {
  AgentState,
  halt,
  HaltButton,
  HaltNote,
  RenameButton,
  resume,
  TerminateButton,
  Suspicion,
} from '../agents'
import { ReportButton } from '../report'
import { filterOf, KIND_FILTERS, kindFilter } from './filter'
import { SessionSummary } from './SessionSummary'
import { StepList } from './StepList'
import { StepPane } from './StepPane'
import { useOpenStep } from './use-open-step'

const closeStep = () => setSessionView({ spot: null })

function Heading({ agent }: { agent: Agent | undefined }) {
  return (
    <div className="screen-bar session-bar">
      <IconButton icon={ArrowLeft} label="Back to Agents" onClick={() => showSession(null)} />
      <h1>{agent ? <AgentName name={agent.name} /> : 'Session'}</h1>
      {agent && (
        <>
          <RenameButton agent={agent} />
          <AgentState agent={agent} />
          <span className="push-right" />
          <ReportButton about={{ agent: agent.id }} />
          <TerminateButton agent={agent} />
          <HaltButton agent={agent} />
        </>
      )}
    </div>
  )
}

function FilterBar() {
  const { sessionSearch, sessionKind } = useNavigation()
  return (
    <div className="feed-bar">
      <SearchField
        className="session-filter"
        label="Filter the steps"
        placeholder="Program, file or host"
        value={sessionSearch}
        onChange={(text) => setSessionView({ sessionSearch: text, spot: null })}
      />
      <Segmented
        label="Steps to list"
        options={KIND_FILTERS}
        value={kindFilter(sessionKind).value}
        onChange={(kind) =>
          setSessionView({ sessionKind: kind === 'all' ? null : kind, spot: null })
        }
      />
    </div>
  )
}

/** A call becomes a step only when its wait ends, so until then it stands below the last one. */
function WaitingCalls({ agent }: { agent: string }) {
  const { data = [] } = useApiQuery('approvals.list', {}, { needsMonitor: false, pauseMs: 50 })
  return data
    .filter((request) => request.agent === agent && request.state !== 'prompted')
    .map(({ id, concerns }) => (
      <div key={id} className="banner session-waiting" role="status">
        <Hand aria-hidden />
        <p className="clip">
          <strong>Waiting for your approval:</strong> {concerns[0]?.reason} ({concerns[0]?.subject})
        </p>
        <button type="button" className="link" onClick={() => showScreen('approvals')}>
          Answer
        </button>
      </div>
    ))
}

interface Props {
  id: string
  /** Passed in, because an event's details show steps themselves. */
  EventPane: ComponentType<{ id: number; onClose: () => void }>
}

export function SessionPage({ id, EventPane }: Props) {
  const { data: agent, error } = useApiQuery('agents.get', { id })
  const { spot, sessionSearch, sessionKind } = useNavigation()
  const filter = filterOf(sessionSearch, sessionKind)
  const { open, isMissing } = useOpenStep(id, filter, spot)
  const step = open?.step
  useKeys({
    h: () => agent && !agent.halt && !agent.whyNotHalt && halt(id),
    r: () => agent?.halt && resume(id),
    Escape: () => (spot ? closeStep() : showSession(null)),
  })

  return (
    <>
      <Heading agent={agent} />
      {agent?.halt && (
        <div className="banner">
          <HaltNote agent={agent} />
        </div>
      )}
      {agent && <Suspicion agent={agent} />}
      {isMissing && (
        <div className="banner" role="status">
          That step is not stored. It may have passed its retention, or come before the guard.
        </div>
      )}
      {!agent ? (
        <Pending what="the session" error={error} />
      ) : (
        <div className="split">
          <section className="split-main" aria-label="Session">
            <FilterBar />
            <StepList
              key={JSON.stringify(filter)}
              agent={id}
              filter={filter}
              open={open}
              hasSpot={spot !== null && !isMissing}
            />
            <WaitingCalls agent={id} />
          </section>
          {!step ? (
            <SessionSummary agent={agent} />
          ) : step.type === 'event' ? (
            <EventPane key={step.key} id={step.event.id} onClose={closeStep} />
          ) : (
            <StepPane key={step.key} agent={id} step={step} onClose={closeStep} />
          )}
        </div>
      )}
    </>
  )
}
