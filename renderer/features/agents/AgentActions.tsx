import { Pencil, Power } from 'lucide-react'
import { useState } from 'react'
import { terminationInWords, type Agent } from '#shared/features/agents/api'
import { call } from '../../api/client'
import { IconButton } from '../../ui/IconButton'
import { FormDialog } from '../../ui/Dialog'
import { originLabel } from '#shared/events/origins'
import { shortTime } from '../../ui/time'
import { toast } from '../../ui/Toast'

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
  async function terminate(): Promise<void> {
    const { pid, hasEnded } = await call('halts.terminate', { agent: agent.id })
    toast({ text: `Sent SIGTERM. ${terminationInWords(pid, hasEnded)}`, isError: !hasEnded })
  }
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

export function HaltNote({ agent: { halt, state, tool } }: { agent: Agent }) {
  if (!halt) return null
  return (
    <p className="small">
      {halt.agent === null ? 'All agents were' : 'It was'} put on hold{' '}
      {halt.time > 0 && `at ${shortTime(halt.time)}`} {originLabel(halt.origin)}
      {halt.reason ? `: ${halt.reason}.` : '.'}
      {state === 'unenforced' &&
        ' No working hook guards its project, so stop it in its own terminal.'}
      {state === 'ended' && ' That still holds if the session is continued.'}
      {state === 'held' && ' A command that is already running goes on.'}
      {state === 'tools-blocked' &&
        ` No hook can end a ${tool} turn, so the model may keep trying.`}
    </p>
  )
}

export function RenameButton({ agent }: { agent: Agent }) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <IconButton icon={Pencil} label="Set a nickname" onClick={() => setOpen(true)} />
      {isOpen && <Rename agent={agent} onClose={() => setOpen(false)} />}
    </>
  )
}

export function TerminateButton({ agent }: { agent: Agent }) {
  const [isOpen, setOpen] = useState(false)
  if (agent.whyNotHalt) return null
  return (
    <>
      <button
        type="button"
        className="button"
        disabled={agent.whyNotTerminate !== null}
        onClick={() => setOpen(true)}
      >
        <Power aria-hidden />
        Terminate…
      </button>
      {isOpen && <Terminate agent={agent} onClose={() => setOpen(false)} />}
    </>
  )
}
