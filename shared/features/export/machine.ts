import type { PerchEvent } from '#shared/api/events'

/** Where events come from, for a reader who collects them from many places. */
export interface Machine {
  host: string
  /** Random, and made once for each database. */
  installation: string
  version: string
}

/**
 * The same in every export of one event. The time keeps apart machines cloned from one disk image,
 * which share an installation and count on from the same id.
 */
export function uidOf(event: PerchEvent, { installation }: Machine): string {
  return event.uid ?? `${installation}-${event.id}-${Date.parse(event.time).toString(36)}`
}

export const withHost = (event: PerchEvent, host: string) => ({
  ...event,
  host: event.host ?? host,
})

export function withOrigin(event: PerchEvent, machine: Machine) {
  return { ...withHost(event, machine.host), uid: uidOf(event, machine) }
}
