import './shell.css'
import { KeyRound } from 'lucide-react'
import { useEffect } from 'react'
import { AgentsScreen } from '../features/agents/AgentsScreen'
import { useConnection } from '../api/client'
import { useApiQuery } from '../api/query'
import { Pending, Placeholder } from '../ui/Placeholder'
import { Toast } from '../ui/Toast'
import { useKeys } from '../ui/use-keys'
import { LiveScreen } from '../features/live/LiveScreen'
import { SettingsScreen } from './SettingsScreen'
import { TripwiresScreen } from '../features/tripwires/TripwiresScreen'
import { Banners } from './Banners'
import { openView, useNavigation } from './navigation'
import { Shortcuts } from './Shortcuts'
import { Sidebar } from './Sidebar'
import { HistoryScreen } from '../features/history/HistoryScreen'
import { Jobs } from './Jobs'
import { DropZone } from '../features/history/DropZone'
import { LeaksScreen } from '../features/leaks/LeaksScreen'

const SCREENS = {
  live: LiveScreen,
  agents: AgentsScreen,
  leaks: LeaksScreen,
  tripwires: TripwiresScreen,
  history: HistoryScreen,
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
        <Banners status={status} />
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
