import { create } from 'zustand'
import type { Screen, View } from '#shared/api/push'
import { showOpenAlerts } from '../features/live/view'

export const useNavigation = create<{
  screen: Screen
  showsShortcuts: boolean
  agent: string | null
  tripwire: string | null
  /** The event that is open in History. */
  event: number | null
}>(() => ({
  screen: 'live',
  showsShortcuts: false,
  agent: null,
  tripwire: null,
  event: null,
}))

export function openView(view: View): void {
  if (typeof view === 'object') return showEvent(view.event)
  if (view === 'shortcuts') return useNavigation.setState({ showsShortcuts: true })
  if (view === 'alerts') showOpenAlerts()
  useNavigation.setState({ screen: view === 'alerts' ? 'live' : view })
}

export function showAgent(agent: string | null): void {
  useNavigation.setState({ screen: 'agents', agent })
}

export function showTripwire(tripwire: string | null): void {
  useNavigation.setState({ screen: 'tripwires', tripwire })
}

export function showEvent(event: number | null): void {
  useNavigation.setState({ screen: 'history', event })
}
