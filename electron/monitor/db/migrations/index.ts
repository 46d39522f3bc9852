import { EVENTS } from './1-events'
import { AGENTS } from './2-agents'
import { TRIPWIRES } from './3-tripwires'
import { CHAIN } from './4-chain'
import { SPIKES } from './5-spikes'
import { SEARCH } from './6-search'
import { LEAKS } from './7-leaks'
import { CONVERSATIONS } from './8-conversations'
import { REVIEWS } from './9-reviews'
import { CARRIED_PAGES } from './10-carried-pages'
import { TYPED_FIELDS } from './11-typed-fields'
import { LEAK_DETAILS } from './12-leak-details'
import { STEPS } from './13-steps'
import { CHECKUP } from './14-checkup'
import { PROJECT_CALLS } from './15-project-calls'
import { INVENTORY } from './16-inventory'
import { MACHINES } from './17-machines'
import { CALL_BLOCKS } from './18-call-blocks'

/** Applied in order against `user_version`. A released entry never changes; add another. */
export const MIGRATIONS: readonly string[] = [
  EVENTS,
  AGENTS,
  TRIPWIRES,
  CHAIN,
  SPIKES,
  SEARCH,
  LEAKS,
  CONVERSATIONS,
  REVIEWS,
  CARRIED_PAGES,
  TYPED_FIELDS,
  LEAK_DETAILS,
  STEPS,
  CHECKUP,
  PROJECT_CALLS,
  INVENTORY,
  MACHINES,
  CALL_BLOCKS,
]
