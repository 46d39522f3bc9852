import { create } from 'zustand'
import type { EventFilter } from '#shared/api/events'
import { STATE_FILTERS, type Facet } from '#shared/features/history/api'
import { EVENT_KINDS, SEVERITIES } from '#shared/events/vocabulary'
import { RANGES, toggled, type LiveView, type Range } from '../live/view'

export interface HistoryView extends Pick<LiveView, 'zoom'> {
  search: string
  range: Range
  chosen: Record<Facet, string[]>
}

const EVERYTHING: HistoryView = {
  search: '',
  range: RANGES[6],
  zoom: null,
  chosen: {
    state: [],
    kinds: [],
    severities: [],
    rules: [],
    agents: [],
    projects: [],
    sources: [],
  },
}

export const useHistoryView = create<HistoryView>(() => EVERYTHING)

export const showEverything = () => useHistoryView.setState(EVERYTHING)

export function showOnly(chosen: Partial<HistoryView['chosen']>, from: number | null): void {
  useHistoryView.setState({
    ...EVERYTHING,
    zoom: from === null ? null : { from },
    chosen: { ...EVERYTHING.chosen, ...chosen },
  })
}

export function toggleFacet(facet: Facet, value: string): void {
  useHistoryView.setState(({ chosen }) => {
    // The states overlap, so only one can be chosen.
    const before =
      facet === 'state' ? chosen.state.filter((state) => state === value) : chosen[facet]
    return { chosen: { ...chosen, [facet]: toggled(before, value) } }
  })
}

export function historyFilter({ search, range, zoom, chosen }: HistoryView): EventFilter {
  const { state, kinds, severities, ...lists } = chosen
  return {
    ...(zoom ?? (range.ms < Infinity && { from: Date.now() - range.ms })),
    ...Object.entries(STATE_FILTERS).find(([name]) => state.includes(name))?.[1],
    ...lists,
    kinds: EVENT_KINDS.filter((kind) => kinds.includes(kind)),
    severities: SEVERITIES.filter((severity) => severities.includes(severity)),
    search,
  }
}
