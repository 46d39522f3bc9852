import { z } from 'zod'
import {
  acknowledgement,
  agentNames,
  count,
  eventFilter,
  eventSelection,
  feed,
  id,
  instant,
  listedEvent,
  overview,
  perchEvent,
} from '#shared/api/events'
import { note, nothing } from '#shared/api/fields'

export const MAX_FEED_GROUPS = 5000

const actionResult = z.object({ actionId: id.nullable(), count })

export const liveMethods = {
  'events.overview': {
    input: z.strictObject({
      filter: eventFilter,
      utcOffsetMinutes: z.int().min(-900).max(900),
      /** Leaves minor events out of `rules`, and of nothing else. */
      importantRulesOnly: z.boolean().optional(),
    }),
    output: overview,
  },
  'events.feed': {
    input: z.strictObject({ filter: eventFilter, limit: id.max(MAX_FEED_GROUPS) }),
    output: feed,
  },
  'events.list': {
    input: z.strictObject({ filter: eventFilter, limit: id.max(1000) }),
    output: z.array(perchEvent),
  },
  'events.count': {
    input: z.strictObject({ filter: eventFilter }),
    output: z.object({ count, oldest: instant.nullable(), newest: instant.nullable() }),
  },
  'events.get': {
    input: z.strictObject({ id }),
    output: z.object({ event: listedEvent, acknowledgement: acknowledgement.nullable() }),
  },
  'events.facets': {
    input: nothing,
    output: z.object({ rules: z.array(z.string()), agentNames }),
  },
  'events.acknowledge': {
    input: z.strictObject({
      selection: eventSelection,
      note,
    }),
    output: actionResult,
  },
  'events.reopen': { input: z.strictObject({ selection: eventSelection }), output: actionResult },
  'events.undoAcknowledge': { input: z.strictObject({ actionId: id }), output: actionResult },
} as const
