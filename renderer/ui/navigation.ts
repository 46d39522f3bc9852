import { create } from 'zustand'
import type { Screen } from '#shared/api/push'
import type { Facet } from '#shared/features/history/api'
import { stepKey } from '#shared/features/sessions/api'
import { readId, readName, readText } from './address'
import { keepInAddress } from './address-bar'
import type { TimeSelection } from './time-range'

export interface HistorySearch {
  facets: Partial<Record<Facet, string[]>>
  zoom: TimeSelection['zoom']
  /** Lists tool calls in place of events. */
  isOfCalls?: boolean
}

/** A place in a session: a step's key, the agent's own id of a call, or an event's id. */
export type Spot = { step: string } | { call: string } | { event: number }

interface Navigation {
  screen: Screen
  showsShortcuts: boolean
  showsPalette: boolean
  /** The agent whose session is open. */
  agent: string | null
  spot: Spot | null
  /** The session page's filter. The page checks `sessionKind` against the kinds that it has. */
  sessionSearch: string
  sessionKind: string | null
  tripwire: string | null
  /** The open page of Settings. */
  section: string | null
  /** The event that is open in History. */
  event: number | null
  /** What another screen last asked History to list. */
  historySearch: HistorySearch | null
}

export const useNavigation = create<Navigation>(() => ({
  screen: 'live',
  showsShortcuts: false,
  showsPalette: false,
  agent: null,
  spot: null,
  sessionSearch: '',
  sessionKind: null,
  tripwire: null,
  section: null,
  event: null,
  historySearch: null,
}))

function readSpot(params: URLSearchParams): Spot | null {
  const step = stepKey.safeParse(params.get('step')).data
  const call = readName(params.get('call'))
  const event = readId(params.get('event'))
  return step ? { step } : call ? { call } : event ? { event } : null
}

keepInAddress('agents', useNavigation, {
  write: ({ agent, spot, sessionSearch, sessionKind }) =>
    agent === null ? {} : { agent, ...spot, kind: sessionKind, q: sessionSearch },
  read: (params) => ({
    agent: readName(params.get('agent')),
    spot: readSpot(params),
    sessionKind: readName(params.get('kind')),
    sessionSearch: readText(params.get('q')),
  }),
  typed: ['q'],
})

keepInAddress('tripwires', useNavigation, {
  write: ({ tripwire }) => ({ tripwire }),
  read: (params) => ({ tripwire: readName(params.get('tripwire')) }),
})

keepInAddress('history', useNavigation, {
  write: ({ event }) => ({ event }),
  read: (params) => ({ event: readId(params.get('event')) }),
})

keepInAddress('settings', useNavigation, {
  write: ({ section }) => ({ section }),
  read: (params) => ({ section: readName(params.get('section')) }),
})

export function showScreen(screen: Screen): void {
  useNavigation.setState({ screen })
}

export function showSettings(section: string | null): void {
  useNavigation.setState({ screen: 'settings', section })
}

/** Opens an agent's session with no filter, so that nothing hides the spot. Null is the list. */
export function showSession(agent: string | null, spot: Spot | null = null): void {
  useNavigation.setState({ screen: 'agents', agent, spot, sessionSearch: '', sessionKind: null })
}

/** Changes the open session's spot or filter, and leaves the rest. */
export function setSessionView(
  change: Partial<Pick<Navigation, 'spot' | 'sessionSearch' | 'sessionKind'>>,
): void {
  useNavigation.setState(change)
}

export function showTripwire(tripwire: string | null): void {
  useNavigation.setState({ screen: 'tripwires', tripwire })
}

export function showEvent(event: number | null): void {
  useNavigation.setState({ screen: 'history', event })
}

export function searchHistory(historySearch: HistorySearch, event: number | null = null): void {
  useNavigation.setState({ screen: 'history', event, historySearch })
}
