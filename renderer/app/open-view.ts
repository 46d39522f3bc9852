import type { View } from '#shared/api/push'
import { showOpenAlerts } from '../features/live'
import { showEvent, showScreen, showSession, showSettings, useNavigation } from '../ui/navigation'

/** Goes where a shortcut, a menu or a notification points. */
export function openView(view: View): void {
  if (typeof view === 'object') return showEvent(view.event)
  if (view === 'shortcuts') return useNavigation.setState({ showsShortcuts: true })
  if (view === 'palette') return useNavigation.setState({ showsPalette: true })
  if (view === 'agents') return showSession(null)
  if (view === 'settings') return showSettings(null)
  if (view === 'alerts') showOpenAlerts()
  showScreen(view === 'alerts' ? 'live' : view)
}
