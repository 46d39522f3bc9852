import { STAND_IN_PREFIX, type Masker } from '#shared/detection/masker'
import type { CallQuery } from '#shared/features/excerpts/api'
import { toolKind } from '#shared/guard/tool-kinds'
import { MINUTE_MS } from '#shared/util/time'
import type { Store } from '#electron/monitor/db/store'
import type { TranscriptFile } from '#electron/monitor/transcripts/index'
import { placesIn, stepsAt, type Place } from './contents'

/** A prompt is saved within this time of its hook. */
const PROMPT_LAG_MS = MINUTE_MS
/** A call is recorded when its wait for approval ends, and can be saved when it has run. */
const CALL_LAG_MS = 15 * MINUTE_MS
const MAX_CANDIDATES = 16

export interface Found {
  file: TranscriptFile
  /** All of the file's, in its order. */
  places: Place[]
  place: Place
}

async function nearest(
  files: TranscriptFile[],
  time: number | null | undefined,
  isCandidate: (place: Place) => boolean,
): Promise<Found[]> {
  const found: Found[] = []
  for (const file of files) {
    const places = await placesIn(file)
    for (const place of places) if (isCandidate(place)) found.push({ file, places, place })
  }
  const distance = ({ place }: Found) => Math.abs((place.time ?? 0) - (time ?? Date.now()))
  return found.sort((a, b) => distance(a) - distance(b))
}

const isBetween = ({ time }: Place, from: number, to: number) =>
  time !== null && time >= from && time <= to

/** A saved prompt belongs to the recorded one that is nearest in time, so a turn never shows its neighbour's. */
export async function findPrompt(
  { sql }: Store,
  files: TranscriptFile[],
  agent: string,
  time: number,
): Promise<Found | undefined> {
  const [, ...neighbours] = sql.values<number>(
    `SELECT time FROM activity WHERE agent = @agent AND moment = 'prompt' AND subagent IS NULL
       AND time BETWEEN @time - @lag AND @time + @lag ORDER BY abs(time - @time)`,
    { agent, time, lag: 2 * PROMPT_LAG_MS },
  )
  const halfway = neighbours.map((other) => (other + time) / 2)
  const from = Math.max(time - PROMPT_LAG_MS, ...halfway.filter((middle) => middle < time))
  const to = Math.min(time + PROMPT_LAG_MS, ...halfway.filter((middle) => middle > time))
  const main = files.filter(({ kind }) => kind === 'main')
  return (await nearest(main, time, (at) => at.kind === 'prompt' && isBetween(at, from, to)))[0]
}

/** How many of a summary's words the call's arguments lack. */
async function misfitOf({ file, place }: Found, summary: string): Promise<number> {
  const step = (await stepsAt(file, [place])).get(place)
  const text = step?.kind === 'call' ? `${step.tool} ${JSON.stringify(step.input)}` : ''
  return (summary.match(/[\w./-]+/g) ?? []).filter((word) => !text.includes(word)).length
}

export async function findCall(
  files: TranscriptFile[],
  { callId, time, tool, summary }: CallQuery,
  masker: Masker,
): Promise<Found | undefined> {
  if (callId) {
    const isMasked = callId.startsWith(STAND_IN_PREFIX)
    const isMeant = (id: string | null) => id && (isMasked ? masker.standIn(id) : id) === callId
    return (await nearest(files, time, (at) => at.kind === 'call' && !!isMeant(at.callId)))[0]
  }
  if (typeof time !== 'number' || !tool) return undefined
  // A hook and a transcript can call the shell by different names.
  const isSameTool = (name: string) =>
    name === tool || (toolKind(name) === 'shell' && toolKind(tool) === 'shell')
  const candidates = await nearest(
    files,
    time,
    (at) =>
      at.tool !== null &&
      isSameTool(at.tool) &&
      isBetween(at, time - CALL_LAG_MS, time + CALL_LAG_MS),
  )
  if (!summary) return candidates[0]
  for (const candidate of candidates.slice(0, MAX_CANDIDATES))
    if ((await misfitOf(candidate, summary)) === 0) return candidate
  return undefined
}
