import { create } from 'zustand'
import type { EventFilter } from '#shared/api/events'
import { SEVERITIES, type Severity } from '#shared/util/severity'
import { zoomInto, type Buckets } from '../../ui/charts/buckets'
import {
  DEFAULT_RANGE,
  readTime,
  timeFilter,
  writeTime,
  type Range,
  type TimeSelection,
} from '../../ui/time-range'
import { toggled } from '../../ui/toggled'
import { readInteger, readNames, someOf } from '../../ui/address'
import { keepInAddress } from '../../ui/address-bar'

/** What the user has chosen to look at. */
export interface LiveView extends TimeSelection {
  /** Until the user picks a range, it widens by itself to take in what needs to be seen. */
  isRangePicked: boolean
  severities: Severity[]
  rules: string[]
  agents: string[]
  onlyOpenAlerts: boolean
  /** Null leaves it to the filters: whoever picks a bar or a rule wants all that is behind it. */
  showsMinor: boolean | null
}

const NO_FILTERS = { zoom: null, severities: [], rules: [], agents: [] }

export const useLiveView = create<LiveView>(() => ({
  range: DEFAULT_RANGE,
  isRangePicked: false,
  onlyOpenAlerts: false,
  showsMinor: null,
  ...NO_FILTERS,
}))
export const setLiveView = (change: Partial<LiveView>) => useLiveView.setState(change)

/** The key of the open row. Another view has other rows, so it closes it. */
export const useOpenRow = create<{ key: number | null }>(() => ({ key: null }))
useLiveView.subscribe((view, before) => {
  const hasOnlyWidened = !view.isRangePicked && view.range.ms > before.range.ms
  if (!hasOnlyWidened) useOpenRow.setState({ key: null })
})

keepInAddress('live', useLiveView, {
  write: (view) => ({
    ...writeTime(view, view.isRangePicked ? null : view.range),
    severity: view.severities,
    rule: view.rules,
    agent: view.agents,
    list: view.onlyOpenAlerts && 'alerts',
    minor: view.showsMinor !== null && +view.showsMinor,
  }),
  read: (params) => ({
    ...readTime(params, DEFAULT_RANGE),
    isRangePicked: params.has('range'),
    severities: someOf(params.getAll('severity'), SEVERITIES),
    rules: readNames(params.getAll('rule')),
    agents: readNames(params.getAll('agent')),
    onlyOpenAlerts: params.get('list') === 'alerts',
    showsMinor: params.has('minor') ? params.get('minor') === '1' : null,
  }),
})

keepInAddress('live', useOpenRow, {
  write: ({ key }) => ({ row: key }),
  read: (params) => ({ key: readInteger(params.get('row')) }),
})

/** What the counts and the timeline show. */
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

export type List = 'important' | 'all' | 'alerts'

export function listOf(view: LiveView): List {
  if (view.onlyOpenAlerts) return 'alerts'
  return (view.showsMinor ?? hasFilters(view)) ? 'all' : 'important'
}

export function feedFilter(view: LiveView): EventFilter {
  return { ...liveFilter(view), importantOnly: listOf(view) === 'important' }
}

export const pickList = (list: List) =>
  setLiveView(
    list === 'alerts'
      ? { onlyOpenAlerts: true }
      : { onlyOpenAlerts: false, showsMinor: list === 'all' },
  )

/** A new filter can lead to minor events, so an earlier choice to hide them ends with it. */
const refilter = (change: (view: LiveView) => Partial<LiveView>) =>
  useLiveView.setState((view) => ({ ...change(view), showsMinor: view.showsMinor || null }))

export const clearFilters = () => setLiveView(NO_FILTERS)
export const showOpenAlerts = () =>
  setLiveView({ ...NO_FILTERS, onlyOpenAlerts: true, isRangePicked: false })
export const zoomLive = (chart: Buckets, first: number, last: number) =>
  refilter(({ zoom }) => ({ zoom: zoomInto(chart, first, last, zoom) }))
export const pickRange = (range: Range) => setLiveView({ range, isRangePicked: true, zoom: null })

export const toggleSeverity = (severity: Severity) =>
  refilter(({ severities }) => ({ severities: toggled(severities, severity) }))
export const toggleRule = (rule: string) =>
  refilter(({ rules }) => ({ rules: toggled(rules, rule) }))
export const toggleAgent = (agent: string) =>
  refilter(({ agents }) => ({ agents: toggled(agents, agent) }))
