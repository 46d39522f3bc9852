import { z } from 'zod'
import { SENSITIVITIES } from './model'
import { count, id, instant } from '#shared/api/events'

export const MAX_BAND_RULES = 5

const nothing = z.strictObject({})
const sensitivity = z.enum(SENSITIVITIES)

export const spikeSettings = z.strictObject({ sensitivity, haltOnSpike: z.boolean() })
export type SpikeSettings = z.infer<typeof spikeSettings>

const spikeStatus = z.object({
  ...spikeSettings.shape,
  /** Why the saved settings cannot be read. The defaults apply meanwhile. */
  problem: z.string().nullable(),
  /** Both null while learning. */
  violationsPerHour: z.number().nullable(),
  callsPerMinute: z.number().nullable(),
})
export type SpikeStatus = z.infer<typeof spikeStatus>

/** For each bucket of a chart. Null where Perch was still learning. */
const band = z.array(z.object({ low: z.number(), usual: z.number(), high: z.number() }).nullable())
export type Band = z.infer<typeof band>

const preview = z.object({
  observations: count,
  from: instant.nullable(),
  raised: z.record(
    sensitivity,
    z.object({ count, latest: z.array(z.object({ start: instant, detail: z.string() })) }),
  ),
})
export type SpikePreview = z.infer<typeof preview>

export const spikeMethods = {
  'spikes.status': { input: nothing, output: spikeStatus },
  'spikes.configure': { input: spikeSettings.partial(), output: z.null() },
  'spikes.reset': { input: nothing, output: z.null() },
  'spikes.preview': { input: nothing, output: preview },
  'spikes.band': {
    input: z.strictObject({
      start: instant.min(-1e14).max(1e15),
      bucketMs: id,
      size: id.max(200),
      rules: z.array(z.string().max(4096)).max(MAX_BAND_RULES),
    }),
    output: z.object({ isLearning: z.boolean(), band }),
  },
  /** The agents that had a large part in a spike event. */
  'spikes.agents': { input: z.strictObject({ event: id }), output: z.array(z.string()) },
  /** What a spike event counted. No rules stands for all of them. */
  'spikes.extent': {
    input: z.strictObject({ event: id }),
    output: z
      .object({
        from: instant,
        to: instant,
        isOfCalls: z.boolean(),
        agents: z.array(z.string()),
        rules: z.array(z.string()),
      })
      .nullable(),
  },
} as const
