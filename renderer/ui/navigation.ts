import { create } from 'zustand'
import type { Screen } from '#shared/api/push'
import type { Facet } from '#shared/features/history/api'

export interface HistorySearch {
  facets: Partial<Record<Facet, string[]>>
  from: number | null
}

interface Navigation {
  screen: Screen
  showsShortcuts: boolean
  agent: string | null
  tripwire: string | null
  /** The event that is open in History. */
  event: number | null
  /** What another screen last asked History to list. */
  historySearch: HistorySearch | null
}

export const useNavigation = create<Navigation>(() => ({
  screen: 'live',
  showsShortcuts: false,
  agent: null,
  tripwire: null,
  event: null,
  historySearch: null,
}))

export function showScreen(screen: Screen): void {
  useNavigation.setState({ screen })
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

export function searchHistory(facets: HistorySearch['facets'], from: number | null): void {
  useNavigation.setState({ screen: 'history', event: null, historySearch: { facets, from } })
}
