import type { Forecast } from './api'
import { plural } from '#shared/util/plural'

export const ERASE_REMOVES =
  'every event, acknowledgement and total, the audit trail, agents and their activity, what spike detection has learned, and the guard’s own logs'
export const ERASE_KEEPS =
  'the policy, tripwires, halts, installed hooks and settings. Other tools’ logs are not touched, and what was read from watched ones is not read again'

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3]
  return `${(bytes / size).toLocaleString('en-US', { maximumFractionDigits: size > 1e3 ? 1 : 0 })} ${unit}`
}

/** Empty when there is neither. */
export function rowsInWords({ events, activity }: { events: number; activity: number }): string {
  return [events && plural(events, 'event'), activity && plural(activity, 'activity record')]
    .filter(Boolean)
    .join(' and ')
}

export const openAlertsStay = (count: number) =>
  `Open alerts stay until they are acknowledged, which keeps ${plural(count, 'old event')}.`

/** Empty when nothing would go. */
export function forecastInWords(forecast: Forecast): string[] {
  const { excessBytes, openAlerts } = forecast
  const rows = rowsInWords(forecast)
  if (!rows && !excessBytes) return []
  return [
    rows !== '' && `This removes ${rows} for good.`,
    excessBytes > 0 &&
      `The data is ${formatBytes(excessBytes)} over the size limit. The oldest events and activity go until it fits.`,
    openAlerts > 0 && openAlertsStay(openAlerts),
  ].filter((line) => line !== false)
}
