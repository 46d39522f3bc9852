import { create } from 'zustand'
import type { EventFilter } from '#shared/api/events'
import type { Severity } from '#shared/util/severity'
import { zoomInto, type Buckets } from '../../ui/charts/buckets'
import { DEFAULT_RANGE, timeFilter, type Range, type TimeSelection } from '../../ui/time-range'
import { toggled } from '../../ui/toggled'

/** What the user has chosen to look at. */
export interface LiveView extends TimeSelection {
  /** Until the user picks a range, it widens by itself to take in what needs to be seen. */
  isRangePicked: boolean
  severities: Severity[]
  rules: string[]
  agents: string[]
  onlyOpenAlerts: boolean
}

const NO_FILTERS = { zoom: null, severities: [], rules: [], agents: [] }

export const useLiveView = create<LiveView>(() => ({
  range: DEFAULT_RANGE,
  isRangePicked: false,
  onlyOpenAlerts: false,
  ...NO_FILTERS,
}))
export const setLiveView = (change: Partial<LiveView>) => useLiveView.setState(change)

export function liveFilter(view: LiveView): EventFilter {
  const { severities, rules, agents, onlyOpenAlerts } = view
  return {
    ...timeFilter(view),
    ...(onlyOpenAlerts && { alertsOnly: true, acknowledged: false }),
    severities,
    rules,
    agents,
  }
}

export function hasFilters({ zoom, severities, rules, agents }: LiveView): boolean {
  return zoom !== null || severities.length + rules.length + agents.length > 0
}

export const clearFilters = () => setLiveView(NO_FILTERS)
export const showOpenAlerts = () =>
  setLiveView({ ...NO_FILTERS, onlyOpenAlerts: true, isRangePicked: false })
export const zoomLive = (chart: Buckets, first: number, last: number) =>
  useLiveView.setState(({ zoom }) => ({ zoom: zoomInto(chart, first, last, zoom) }))
export const pickRange = (range: Range) => setLiveView({ range, isRangePicked: true, zoom: null })

export const toggleSeverity = (severity: Severity) =>
  useLiveView.setState(({ severities }) => ({ severities: toggled(severities, severity) }))
export const toggleRule = (rule: string) =>
  useLiveView.setState(({ rules }) => ({ rules: toggled(rules, rule) }))
export const toggleAgent = (agent: string) =>
  useLiveView.setState(({ agents }) => ({ agents: toggled(agents, agent) }))
