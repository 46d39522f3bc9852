import { useState, type ComponentType, type ReactNode } from 'react'
import { headline } from '#shared/features/checkup/words'
import type { SetupStep } from '#shared/features/setup/steps'
import { plural } from '#shared/util/plural'
import { call, changes } from '../../api/client'
import { useApiQuery } from '../../api/query'
import { showScreen, showSettings } from '../../ui/navigation'
import { attempt, toast } from '../../ui/Toast'
import { ScanConversations, useConversations } from '../conversations'
import { PresetCards } from '../policy'
import { GuardList } from '../protection'
import { NewDecoy } from '../tripwires'

interface Props {
  isDone: boolean
}

function Action({
  what,
  run,
  isBusy,
  children,
}: {
  what: string
  run: () => Promise<unknown>
  isBusy?: boolean
  children: ReactNode
}) {
  return (
    <button
      type="button"
      className="button"
      disabled={isBusy}
      onClick={() => attempt(what, () => run().then(() => changes.emit()))}
    >
      {children}
    </button>
  )
}

const Link = ({ onClick, children }: { onClick: () => void; children: ReactNode }) => (
  <button type="button" className="link" onClick={onClick}>
    {children}
  </button>
)

function Checkup({ isDone }: Props) {
  const { data: saved } = useConversations()
  const { data: report } = useApiQuery(
    'checkup.report',
    { preset: null, limit: 0 },
    { pauseMs: 1000 },
  )
  const { data: jobs } = useApiQuery('jobs.list', {})
  if (isDone && report)
    return (
      <p>
        {headline(report)} <Link onClick={() => showScreen('checkup')}>See the calls</Link>
      </p>
    )
  if (!saved?.conversations)
    return saved && <p className="faint">No agent has saved a session yet.</p>
  return (
    <div className="row">
      <Action
        what="start the check-up"
        run={() => call('checkup.run', {})}
        isBusy={jobs?.some(({ kind, state }) => kind === 'checkup' && state === 'running')}
      >
        Check {plural(saved.conversations, 'saved session')}
      </Action>
      <ScanConversations />
    </div>
  )
}

function Preset() {
  const { data: risks } = useApiQuery('policy.risks', {})
  return risks && <PresetCards risks={risks} />
}

const Masking = ({ isDone }: Props) =>
  isDone ? (
    <Link onClick={() => showSettings('leaks')}>Change it in Settings</Link>
  ) : (
    <Action
      what="turn masking on"
      run={() => call('leaks.respond', { responses: { secret: 'mask' } })}
    >
      Mask credentials
    </Action>
  )

function Decoy({ isDone }: Props) {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {isDone ? 'Plant another…' : 'Plant a decoy…'}
      </button>
      {isOpen && <NewDecoy onClose={() => setOpen(false)} />}
    </>
  )
}

const Watch = ({ isDone }: Props) =>
  isDone ? (
    <Link onClick={() => showScreen('inventory')}>See what steers them now</Link>
  ) : (
    <Action what="watch those files" run={() => call('tripwires.watchAgentFiles', {})}>
      Start watching
    </Action>
  )

async function sendTest(): Promise<void> {
  await call('setup.testAlert', {})
  toast({ text: 'The hook blocked the test call, and its alert has arrived.' })
}

export const STEP_ACTIONS: Record<SetupStep, ComponentType<Props>> = {
  agents: () => <GuardList isBrief />,
  checkup: Checkup,
  preset: Preset,
  masking: Masking,
  decoy: Decoy,
  watch: Watch,
  test: () => (
    <Action what="send the test alert" run={sendTest}>
      Send a test alert
    </Action>
  ),
}
