import { create } from 'zustand'
import type { EventFilter } from '#shared/api/events'
import { FACETS, STATE_FILTERS, type Facet } from '#shared/features/history/api'
import { EVENT_KINDS } from '#shared/events/vocabulary'
import { SEVERITIES } from '#shared/util/severity'
import { readNames, readText } from '../../ui/address'
import { choiceInAddress, keepInAddress } from '../../ui/address-bar'
import { useNavigation } from '../../ui/navigation'
import { ALL_TIME, readTime, timeFilter, writeTime, type TimeSelection } from '../../ui/time-range'
import { toggled } from '../../ui/toggled'

export interface HistoryView extends TimeSelection {
  search: string
  chosen: Record<Facet, string[]>
}

const EVERYTHING: HistoryView = {
  search: '',
  range: ALL_TIME,
  zoom: null,
  chosen: {
    state: [],
    kinds: [],
    severities: [],
    rules: [],
    agents: [],
    projects: [],
    machines: [],
    sources: [],
  },
}

export const useHistoryView = create<HistoryView>(() => EVERYTHING)

export const showEverything = () => useHistoryView.setState(EVERYTHING)

export const historyTab = choiceInAddress('history', 'tab', ['events', 'calls', 'audit'])

keepInAddress('history', useHistoryView, {
  write: (view) => ({ q: view.search, ...writeTime(view, ALL_TIME), ...view.chosen }),
  read(params) {
    const chosen = { ...EVERYTHING.chosen }
    for (const facet of FACETS) chosen[facet] = readNames(params.getAll(facet))
    return { search: readText(params.get('q')), ...readTime(params, ALL_TIME), chosen }
  },
  typed: ['q'],
})

useNavigation.subscribe(({ historySearch }, before) => {
  if (!historySearch || historySearch === before.historySearch) return
  const { facets, zoom, isOfCalls } = historySearch
  historyTab.choose(isOfCalls ? 'calls' : 'events')
  useHistoryView.setState({
    ...EVERYTHING,
    zoom,
    chosen: { ...EVERYTHING.chosen, ...facets },
  })
})

export function toggleFacet(facet: Facet, value: string): void {
  useHistoryView.setState(({ chosen }) => {
    // The states overlap, so only one can be chosen.
    const before =
      facet === 'state' ? chosen.state.filter((state) => state === value) : chosen[facet]
    return { chosen: { ...chosen, [facet]: toggled(before, value) } }
  })
}

export function historyFilter({ search, chosen, ...time }: HistoryView): EventFilter {
  const { state, kinds, severities, ...lists } = chosen
  return {
    ...timeFilter(time),
    ...Object.entries(STATE_FILTERS).find(([name]) => state.includes(name))?.[1],
    ...lists,
    kinds: EVENT_KINDS.filter((kind) => kinds.includes(kind)),
    severities: SEVERITIES.filter((severity) => severities.includes(severity)),
    search,
  }
}

export function searchHistoryFor(search: string): void {
  historyTab.choose('events')
  useHistoryView.setState({ ...EVERYTHING, search })
  useNavigation.setState({ screen: 'history', event: null })
}
