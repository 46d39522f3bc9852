import { Pencil, Power } from 'lucide-react'
import { useState } from 'react'
import type { Agent } from '#shared/features/agents/api'
import { formatCount } from '#shared/util/plural'
import { call } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { FormDialog } from '../../ui/Dialog'
import { Facts } from '../../ui/Facts'
import { originLabel } from '../../ui/origins'
import { Pane } from '../../ui/Pane'
import { Pending } from '../../ui/Placeholder'
import { fullTime, shortTime } from '../../ui/time'
import { toast } from '../../ui/Toast'
import { showAgent } from '../../ui/navigation'
import { AgentState } from './AgentState'
import { CannotHalt } from './CannotHalt'
import { HaltButton } from './HaltButton'
import { Timeline } from './Timeline'
import { AgentReview } from '../review'
import { hasReadableTranscripts } from '#shared/agents/transcripts'

function Rename({ agent: { id, nickname }, onClose }: { agent: Agent; onClose: () => void }) {
  const [typed, setTyped] = useState(nickname ?? '')
  return (
    <FormDialog
      title="Nickname"
      submitLabel="Save"
      onClose={onClose}
      onSubmit={() => call('agents.rename', { id, nickname: typed })}
    >
      <input
        className="input"
        aria-label="Nickname"
        placeholder="None"
        maxLength={60}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
    </FormDialog>
  )
}

function Terminate({ agent, onClose }: { agent: Agent; onClose: () => void }) {
  const terminate = async () =>
    toast({
      text: `Sent SIGTERM to process ${(await call('halts.terminate', { agent: agent.id })).pid}.`,
    })
  return (
    <FormDialog
      title="Terminate this agent?"
      submitLabel="Terminate"
      onClose={onClose}
      onSubmit={terminate}
    >
      <p>
        <strong>{agent.name}</strong>, started {shortTime(agent.startedAt)}
      </p>
      <p>
        This ends process {agent.pid} and any command that it is running, which may leave work half
        done. The agent also stays halted until you resume it.
      </p>
    </FormDialog>
  )
}

function HaltNote({ agent: { halt, state, tool } }: { agent: Agent }) {
  if (!halt) return null
  return (
    <p className="small">
      {halt.agent === null ? 'All agents were' : 'It was'} put on hold{' '}
      {halt.time > 0 && `at ${shortTime(halt.time)}`} {originLabel(halt.origin)}
      {halt.reason ? `: ${halt.reason}.` : '.'}
      {state === 'held' && ' A command that is already running goes on.'}
      {state === 'tools-blocked' &&
        ` No hook can end a ${tool} turn, so the model may keep trying.`}
    </p>
  )
}

export function AgentPane({ id }: { id: string }) {
  const { data: agent, error } = useApiQuery('agents.get', { id })
  const [dialog, setDialog] = useState<'rename' | 'terminate'>()
  const close = () => setDialog(undefined)
  return (
    <Pane
      label="Agent details"
      heading={agent && <AgentState agent={agent} />}
      onClose={() => showAgent(null)}
    >
      {!agent ? (
        <Pending what="the agent" error={error} />
      ) : (
        <div className="detail-body" tabIndex={0} role="group" aria-label="Agent">
          <div className="detail-lead">
            <div className="row">
              <h2>{agent.name}</h2>
              <button
                type="button"
                className="button quiet icon push-right"
                aria-label="Set a nickname"
                title="Set a nickname"
                onClick={() => setDialog('rename')}
              >
                <Pencil aria-hidden />
              </button>
            </div>
            <HaltNote agent={agent} />
            <CannotHalt agent={agent} />
            <div className="row">
              <HaltButton agent={agent} />
              {!agent.whyNotHalt && (
                <button
                  type="button"
                  className="button"
                  disabled={agent.whyNotTerminate !== null}
                  onClick={() => setDialog('terminate')}
                >
                  <Power aria-hidden />
                  Terminate…
                </button>
              )}
            </div>
            {!agent.whyNotHalt && agent.whyNotTerminate && (
              <p className="small faint">Terminate is not available. {agent.whyNotTerminate}</p>
            )}
          </div>
          {hasReadableTranscripts(agent.kind) && <AgentReview agent={agent} />}
          <Facts
            facts={[
              ['Tool', agent.tool],
              ['Project', agent.project, true],
              ['Branch', agent.branch, true],
              ['Started', fullTime(agent.startedAt)],
              ['Calls', agent.calls > 0 ? formatCount(agent.calls) : null],
              ['Id', agent.id, true],
            ]}
          />
          <Timeline id={id} />
          {dialog === 'rename' && <Rename agent={agent} onClose={close} />}
          {dialog === 'terminate' && <Terminate agent={agent} onClose={close} />}
        </div>
      )}
    </Pane>
  )
}
