import type { Step } from '#shared/agents/transcript-step'
import { pacer } from '#electron/monitor/pace'
import {
  linesOf,
  markAt,
  START,
  type Cursor,
  type TranscriptFile,
} from '#electron/monitor/transcripts/index'

const FILES_KEPT = 64

/** Where a prompt, call or result stands in a transcript. It holds none of the step's text. */
export interface Place {
  kind: 'prompt' | 'call' | 'result'
  callId: string | null
  tool: string | null
  time: number | null
  /** The start of its line, and its position among that line's steps. */
  from: Cursor
  at: number
}

interface Contents {
  places: Place[]
  end: Cursor
  mark: number
  state: string
}

const known = new Map<string, Promise<Contents | undefined>>()

async function extended(file: TranscriptFile, before?: Contents): Promise<Contents> {
  const state = `${file.size} ${file.modified}`
  if (before?.state === state) return before
  const hasOnlyGrown = before && before.mark === (await markAt(file.path, before.end.offset))
  const places = hasOnlyGrown ? [...before.places] : []
  let end = hasOnlyGrown ? before.end : START
  const pace = pacer(undefined)
  for await (const { steps, next } of linesOf(file, end)) {
    for (const [at, step] of steps.entries()) {
      if (step.kind !== 'prompt' && step.kind !== 'call' && step.kind !== 'result') continue
      const callId = step.kind === 'prompt' ? null : step.callId
      const tool = step.kind === 'call' ? step.tool : null
      places.push({ kind: step.kind, callId, tool, time: step.time, from: end, at })
    }
    end = next
    await pace()
  }
  return { places, end, state, mark: await markAt(file.path, end.offset) }
}

/** A page asks about many steps of a long transcript at once, so it is gone through once and then as it grows. */
export async function placesIn(file: TranscriptFile): Promise<Place[]> {
  const earlier = known.get(file.path) ?? Promise.resolve(undefined)
  const contents = earlier.then((before) => extended(file, before))
  known.delete(file.path)
  known.set(
    file.path,
    contents.catch(() => undefined),
  )
  for (const old of [...known.keys()].slice(0, -FILES_KEPT)) known.delete(old)
  return (await contents).places
}

/** The steps at these places, which lie near each other. */
export async function stepsAt(file: TranscriptFile, places: Place[]): Promise<Map<Place, Step>> {
  const waiting = places.toSorted((a, b) => a.from.offset - b.from.offset)
  const found = new Map<Place, Step>()
  if (waiting.length === 0) return found
  for await (const { steps, next } of linesOf(file, waiting[0]!.from)) {
    while (waiting[0] && waiting[0].from.offset < next.offset) {
      const place = waiting.shift()!
      const step = steps[place.at]
      if (step?.kind === place.kind) found.set(place, step)
    }
    if (waiting.length === 0) break
  }
  return found
}
