import { z } from 'zod'
import { agentNames, count, eventFilter, id, instant, listedEvent } from '#shared/api/events'
import { path } from '#shared/api/fields'
import { startedJob } from '#shared/api/jobs'

/** The filter's lists that History offers, and `state` for its two flags. */
export const FACETS = [
  'state',
  'machines',
  'kinds',
  'severities',
  'rules',
  'agents',
  'projects',
  'sources',
] as const
export type Facet = (typeof FACETS)[number]

export const STATE_FILTERS = {
  open: { alertsOnly: true, acknowledged: false },
  unacknowledged: { acknowledged: false },
  acknowledged: { acknowledged: true },
} as const

const facetValue = z.object({ value: z.string(), count })
export type FacetValue = z.infer<typeof facetValue>

/** In base64 this stays under the size limit of a request. */
export const UPLOAD_CHUNK_BYTES = 700_000
export const MAX_DROPPED_FILES = 1000

export const historyMethods = {
  'history.page': {
    input: z.strictObject({
      filter: eventFilter,
      limit: id.max(1000),
      after: z.strictObject({ time: instant, id }).optional(),
    }),
    output: z.object({
      events: z.array(listedEvent),
      hasMore: z.boolean(),
      upToId: count,
      agentNames,
    }),
  },
  'history.facets': {
    input: z.strictObject({ filter: eventFilter }),
    output: z.object({
      total: count,
      facets: z.record(z.enum(FACETS), z.array(facetValue)),
      agentNames,
    }),
  },
  'history.import': {
    input: z.strictObject({ paths: z.array(path).min(1).max(1000) }),
    output: startedJob,
  },
  // A page cannot know the path of a dropped file, so it sends the content.
  'history.upload': {
    input: z.strictObject({ drop: z.uuid(), name: path, data: z.base64() }),
    output: z.null(),
  },
  'history.importDrop': { input: z.strictObject({ drop: z.uuid() }), output: startedJob },
} as const
