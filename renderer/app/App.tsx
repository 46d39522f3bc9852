import './shell.css'
import { KeyRound } from 'lucide-react'
import { useEffect } from 'react'
import { AgentsScreen } from '../features/agents'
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
import { DropZone, HistoryScreen } from '../features/history'
import { Jobs } from './Jobs'
import { LeaksScreen } from '../features/leaks'
import { PolicyScreen } from '../features/policy'

const SCREENS = {
  live: LiveScreen,
  agents: AgentsScreen,
  leaks: LeaksScreen,
  tripwires: TripwiresScreen,
  history: HistoryScreen,
  policy: PolicyScreen,
  settings: SettingsScreen,
}

export function App() {
  const { data: status, error } = useApiQuery('status', {}, { pauseMs: 100 })
  const isRefused = useConnection(({ link }) => link === 'unauthorised')
  const failure = useConnection(
    ({ monitor }) => (monitor.phase === 'failed' && monitor.reason) || undefined,
  )
  const { screen, showsShortcuts } = useNavigation()
  const Screen = SCREENS[screen]
  useKeys({
    '?': () => openView('shortcuts'),
    ',': () => openView('settings'),
    g: () => openView('agents'),
    e: () => openView('leaks'),
    t: () => openView('tripwires'),
    l: () => openView('live'),
    y: () => openView('history'),
    p: () => openView('policy'),
  })

  const title = `${status?.openAlerts ? `(${status.openAlerts}) ` : ''}Perch${status?.isDemo ? ' demo' : ''}`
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
        <Jobs />
        <DropZone />
        {status ? (
          <Screen status={status} />
        ) : (
          <Pending what="Perch’s data" error={failure ?? error} />
        )}
      </main>
      {showsShortcuts && (
        <Shortcuts onClose={() => useNavigation.setState({ showsShortcuts: false })} />
      )}
      <Toast />
    </div>
  )
}
