import type { Acknowledgement, PerchEvent } from '#shared/api/events'
import type { Agent } from '../agents/api'
import type { Credential } from '../leaks/api'
import type { CallStep, SessionOverview, Step } from '../sessions/api'

/** Events that differ only in their time. */
export interface EventGroup {
  first: PerchEvent
  last: PerchEvent
  count: number
  /** The call that the first one is about, while it is stored. */
  call: CallStep | null
  openAlerts: number
  acknowledgements: (Acknowledgement & { count: number })[]
}

/** Some of a list, and how long all of it is. */
export interface Part<Item> {
  items: Item[]
  total: number
}

/** All that a report says. Every text in it was masked when it was stored. */
export interface Incident {
  madeAt: number
  version: string
  head: string | null
  agent: Agent | null
  /** Null for a report on a whole session. */
  event: PerchEvent | null
  /** Oldest first. `total` counts events. */
  groups: Part<EventGroup>
  credentials: Credential[]
  /** The decoys that were tripped. A user's own text may be a real secret. */
  decoys: { label: string; path: string | null; isUsersOwn: boolean }[]
  /** Halts, and answers to requests for approval. */
  responses: Part<Step>
  /** The calls that the guard did not let through. */
  stopped: Part<CallStep>
  /** The steps around the events, in stretches that each have no gap. */
  stretches: Step[][]
  overview: SessionOverview | null
}
