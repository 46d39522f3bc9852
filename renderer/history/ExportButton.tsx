import type { EventFilter } from '#shared/api/events'

export function ExportButton(_props: { filter: EventFilter; count: number }) {
  return null
}
