import { z } from 'zod'

const subject = z.object({ events: z.array(z.tuple([z.int(), z.int()])) })

/** First and last id of events that follow each other. */
export type Run = [first: number, last: number]

export function toRuns(ids: number[]): Run[] {
  const runs: Run[] = []
  for (const id of Float64Array.from(ids).sort()) {
    const last = runs.at(-1)
    if (last?.[1] === id - 1) last[1] = id
    else runs.push([id, id])
  }
  return runs
}

/** The events that an `acknowledge`, `reopen` or `prune` action names. */
export function eventRunsOf(action: { subject: string }): Run[] {
  return subject.parse(JSON.parse(action.subject)).events
}
