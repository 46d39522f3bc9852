import './shell.css'
import { KeyRound } from 'lucide-react'
import { useEffect } from 'react'
import { AgentsScreen } from '../features/agents'
import { ApprovalPrompt, InboxScreen, useApprovalCount } from '../features/approvals'
import { useConnection } from '../api/client'
import { useApiQuery } from '../api/query'
import { Pending, Placeholder } from '../ui/Placeholder'
import { Toast } from '../ui/Toast'
import { useKeys } from '../ui/use-keys'
import { LiveScreen } from '../features/live'
import { SettingsScreen } from './SettingsScreen'
import { TripwiresScreen } from '../features/tripwires'
import { StatusBanners } from '../features/status'
import { useNavigation } from '../ui/navigation'
import { openView } from './open-view'
import { Shortcuts } from './Shortcuts'
import { Sidebar } from './Sidebar'
import { DropZone, EventPane, HistoryScreen } from '../features/history'
import { Jobs } from './Jobs'
import { LeaksScreen } from '../features/leaks'
import { PolicyScreen } from '../features/policy'
import { CheckupScreen } from '../features/checkup'
import { SessionPage } from '../features/sessions'
import { useErasure } from '../features/retention'
import { InventoryScreen } from '../features/inventory'
import { SetupScreen } from '../features/setup'
import { CommandPalette } from './CommandPalette'

function AgentsOrSession() {
  const agent = useNavigation((state) => state.agent)
  return agent === null ? (
    <AgentsScreen />
  ) : (
    <SessionPage key={agent} id={agent} EventPane={EventPane} />
  )
}

/** These need the monitor's status. The inbox does not, so it works while the monitor is away. */
const SCREENS = {
  live: LiveScreen,
  agents: AgentsOrSession,
  leaks: LeaksScreen,
  tripwires: TripwiresScreen,
  history: HistoryScreen,
  checkup: CheckupScreen,
  inventory: InventoryScreen,
  policy: PolicyScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
}

export function App() {
  const { data: status, error } = useApiQuery('status', {}, { pauseMs: 100 })
  const isRefused = useConnection(({ link }) => link === 'unauthorised')
  const failure = useConnection(
    ({ monitor }) => (monitor.phase === 'failed' && monitor.reason) || undefined,
  )
  const { screen, showsShortcuts } = useNavigation()
  const Screen = screen === 'approvals' ? null : SCREENS[screen]
  const toApprove = useApprovalCount()
  useErasure(status)
  useKeys({
    '?': () => openView('shortcuts'),
    ',': () => openView('settings'),
    g: () => openView('agents'),
    e: () => openView('leaks'),
    t: () => openView('tripwires'),
    i: () => openView('approvals'),
    l: () => openView('live'),
    y: () => openView('history'),
    c: () => openView('checkup'),
    v: () => openView('inventory'),
    p: () => openView('policy'),
  })

  const title = [
    toApprove > 0 && `${toApprove} to approve ·`,
    status?.openAlerts && `(${status.openAlerts})`,
    status?.isDemo ? 'Perch demo' : 'Perch',
  ]
    .filter(Boolean)
    .join(' ')
  useEffect(() => void (document.title = title), [title])

  if (isRefused) {
    return (
      <main className="refused">
        <Placeholder icon={KeyRound} title="This address has no valid token">
          <p>
            Open the whole address that <code>perch serve</code> printed. It changes each time Perch
            starts; run the command again to see the current one.
          </p>
        </Placeholder>
      </main>
    )
  }
  return (
    <div className="app">
      <Sidebar status={status} />
      <main>
        <StatusBanners status={status} />
        <DropZone />
        {!Screen ? (
          <InboxScreen />
        ) : status ? (
          <Screen status={status} />
        ) : (
          <Pending what="Perch’s data" error={failure ?? error} />
        )}
        <Jobs />
      </main>
      {Screen && <ApprovalPrompt />}
      {showsShortcuts && (
        <Shortcuts onClose={() => useNavigation.setState({ showsShortcuts: false })} />
      )}
      <CommandPalette />
      <Toast />
    </div>
  )
}
