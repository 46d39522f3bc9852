import type { Masker } from '#shared/detection/masker'
import { hitsOf, type PastCall, type PastHit } from '#shared/features/checkup/past-calls'
import type { CheckContext } from '#shared/guard/context'
import { hashText } from '#shared/util/hash'
import { withinDeadline } from '#electron/guard/deadline'
import { logErrors } from '#electron/platform/errors'
import { linesOf, type TranscriptFile } from '#electron/monitor/transcripts/index'
import type { RiskyCall } from './records'

/** Without a folder, `rm -r *` would be taken to run at the top of the disk. */
const UNKNOWN_FOLDER = '/project'

export interface Replay {
  context: CheckContext
  masker: Masker
  /** Called after each line, with the bytes read. It throws to cancel. */
  onLine: (offset: number) => Promise<void>
}

export interface Replayed {
  hasSteps: boolean
  /** A hash of each call's identity, which a copy of the call shares. */
  calls: Set<number>
  risky: RiskyCall[]
  /** The numbers of the lines that could not be read, and of those whose call could not be judged. */
  damaged: number[]
  unjudged: number[]
}

function maskedHits(call: PastCall, { context, masker }: Replay): PastHit[] | undefined {
  const hits = logErrors('judge a past call', () => withinDeadline(() => hitsOf(call, context)))
  const mask = masker.field('detail')
  return hits?.map((hit) => ({ ...hit, subject: mask(hit.subject), stake: mask(hit.stake) }))
}

export async function replayFile(file: TranscriptFile, replay: Replay): Promise<Replayed> {
  const { masker } = replay
  const found: Replayed = {
    hasSteps: false,
    calls: new Set(),
    risky: [],
    damaged: [],
    unjudged: [],
  }
  let project: string | null = null
  let time = Math.round(file.modified)
  for await (const { number: line, steps, isDamaged, next } of linesOf(file)) {
    if (isDamaged) found.damaged.push(line)
    for (const [at, step] of steps.entries()) {
      found.hasSteps = true
      project ??= step.cwd
      time = step.time ?? time
      if (step.kind !== 'call') continue
      const { tool, input, callId, cwd } = step
      const hash = hashText(`${step.repeatKey ?? `${file.path} ${line}`} ${callId ?? at}`)
      if (found.calls.has(hash)) continue
      found.calls.add(hash)
      const start = project ?? UNKNOWN_FOLDER
      const hits = maskedHits({ tool, input, project: start, cwd: cwd ?? start }, replay)
      if (!hits) found.unjudged.push(line)
      else if (hits.length > 0)
        found.risky.push({
          hash,
          line,
          time,
          hits,
          callId: callId && masker.id(callId),
          project: project && masker.field('project')(project),
          tool: masker.name(tool),
        })
    }
    await replay.onLine(next.offset)
  }
  return found
}
