import type { PerchEvent } from '#shared/api/events'

export function Snooze(_props: { event: PerchEvent }) {
  return null
}
