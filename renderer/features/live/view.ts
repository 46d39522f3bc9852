import { create } from 'zustand'
import type { EventFilter } from '#shared/api/events'
import type { Severity } from '#shared/events/vocabulary'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'

export const RANGES = [
  { value: '15m', label: '15m', words: 'last 15 minutes', ms: 15 * MINUTE_MS },
  { value: '1h', label: '1h', words: 'last hour', ms: HOUR_MS },
  { value: '6h', label: '6h', words: 'last 6 hours', ms: 6 * HOUR_MS },
  { value: '24h', label: '24h', words: 'last 24 hours', ms: DAY_MS },
  { value: '7d', label: '7d', words: 'last 7 days', ms: 7 * DAY_MS },
  { value: '30d', label: '30d', words: 'last 30 days', ms: 30 * DAY_MS },
  { value: 'all', label: 'All', words: 'all time', ms: Infinity },
] as const
export type Range = (typeof RANGES)[number]

/** What the user has chosen to look at. */
export interface LiveView {
  range: Range
  /** Until the user picks a range, it widens by itself to take in what needs to be seen. */
  isRangePicked: boolean
  /** A stretch of the chart. Without `to` it runs on into the present. */
  zoom: { from: number; to?: number } | null
  severities: Severity[]
  rules: string[]
  agents: string[]
  onlyOpenAlerts: boolean
}

const NO_FILTERS = { zoom: null, severities: [], rules: [], agents: [] }

export const useLiveView = create<LiveView>(() => ({
  range: RANGES[3],
  isRangePicked: false,
  onlyOpenAlerts: false,
  ...NO_FILTERS,
}))
export const setView = (change: Partial<LiveView>) => useLiveView.setState(change)

export function filterOf({
  range,
  zoom,
  severities,
  rules,
  agents,
  onlyOpenAlerts,
}: LiveView): EventFilter {
  return {
    ...(zoom ?? (range.ms < Infinity && { from: Date.now() - range.ms })),
    ...(onlyOpenAlerts && { alertsOnly: true, acknowledged: false }),
    severities,
    rules,
    agents,
  }
}

export function hasFilters({ zoom, severities, rules, agents }: LiveView): boolean {
  return zoom !== null || severities.length + rules.length + agents.length > 0
}

export const clearFilters = () => setView(NO_FILTERS)
export const showOpenAlerts = () =>
  setView({ ...NO_FILTERS, onlyOpenAlerts: true, isRangePicked: false })
export const pickRange = (range: Range) => setView({ range, isRangePicked: true, zoom: null })

export function toggled<Item>(list: Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item]
}

export const toggleSeverity = (severity: Severity) =>
  useLiveView.setState(({ severities }) => ({ severities: toggled(severities, severity) }))
export const toggleRule = (rule: string) =>
  useLiveView.setState(({ rules }) => ({ rules: toggled(rules, rule) }))
export const toggleAgent = (agent: string) =>
  useLiveView.setState(({ agents }) => ({ agents: toggled(agents, agent) }))
