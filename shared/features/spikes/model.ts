import { z } from 'zod'
import type { ParsedEvent } from '#shared/events/model'

export const SENSITIVITIES = ['low', 'normal', 'high'] as const
export type Sensitivity = (typeof SENSITIVITIES)[number]

/** One finding, leak or tool call. */
export interface Observation {
  time: number
  /** Null for a tool call. */
  rule: string | null
  kind: string
  agent: string | null
  action: string | null
  /** False for history, which teaches the baseline and is not judged. */
  isLive: boolean
}

export function observationOf({ time, rule, kind, agent, action }: ParsedEvent): Observation {
  return { time, rule, kind, agent, action, isLive: true }
}

export const ALL = 'all'
export const CALLS = 'calls:'
export const ruleSeries = (rule: string) => `rule:${rule}`
export const isCalls = (series: string) => series.startsWith(CALLS)

/** Logged for every long output of a successful command, so it measures work and not trouble. */
export const ROUTINE_RULE = 'context_suppressed'

/** The counts that an observation adds to. */
export function seriesOf({ rule, agent }: Observation): string[] {
  if (rule === null) return [`${CALLS}${agent}`]
  return rule === ROUTINE_RULE ? [ruleSeries(rule)] : [ALL, ruleSeries(rule)]
}

const share = z.object({ name: z.string(), count: z.number() })
export type Share = z.infer<typeof share>

export const episode = z.object({
  start: z.number(),
  flaggedAt: z.number(),
  end: z.number(),
  /** Every series that went over its threshold. The figures are those of the first. */
  series: z.array(z.string()).min(1),
  observed: z.number(),
  /** Per minute. While learning, it is the rate of the last few hours. */
  usual: z.number(),
  isLearning: z.boolean(),
  /** What was counted, in the plural. */
  noun: z.string(),
  agents: z.array(share),
  rules: z.array(share),
  /** The agents that had a large part in it. */
  culprits: z.array(z.string()),
})
export type Episode = z.infer<typeof episode>
