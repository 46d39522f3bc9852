import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/util/time'
import { readInteger } from './address'

export const RANGES = [
  { value: '15m', label: '15m', description: 'last 15 minutes', ms: 15 * MINUTE_MS },
  { value: '1h', label: '1h', description: 'last hour', ms: HOUR_MS },
  { value: '6h', label: '6h', description: 'last 6 hours', ms: 6 * HOUR_MS },
  { value: '24h', label: '24h', description: 'last 24 hours', ms: DAY_MS },
  { value: '7d', label: '7d', description: 'last 7 days', ms: 7 * DAY_MS },
  { value: '30d', label: '30d', description: 'last 30 days', ms: 30 * DAY_MS },
  { value: 'all', label: 'All', description: 'all time', ms: Infinity },
] as const
export type Range = (typeof RANGES)[number]

export const DEFAULT_RANGE = RANGES[3]
export const ALL_TIME = RANGES[6]

export interface TimeSelection {
  range: Range
  /** A stretch of the chart. Without `to` it runs on into the present. */
  zoom: { from: number; to?: number } | null
}

export function timeFilter({ range, zoom }: TimeSelection): { from?: number; to?: number } {
  return zoom ?? (range.ms < Infinity ? { from: Date.now() - range.ms } : {})
}

export const writeTime = ({ range, zoom }: TimeSelection, usual: Range | null) => ({
  range: range !== usual && range.value,
  ...zoom,
})

export function readTime(params: URLSearchParams, usual: Range): TimeSelection {
  const [from, to] = [readInteger(params.get('from')), readInteger(params.get('to'))]
  return {
    range: RANGES.find(({ value }) => value === params.get('range')) ?? usual,
    zoom: from === null ? null : to !== null && to > from ? { from, to } : { from },
  }
}
