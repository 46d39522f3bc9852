import type { Masker } from '#shared/detection/masker'
import { hitsOf, type PastCall, type PastHit } from '#shared/features/checkup/past-calls'
import type { CheckContext } from '#shared/guard/context'
import { hashText } from '#shared/util/hash'
import { withinDeadline } from '#electron/guard/deadline'
import { logErrors } from '#electron/platform/errors'
import { linesOf, type TranscriptSource } from '#electron/monitor/transcripts/index'
import type { RiskyCall } from './records'

/** Without a folder, `rm -r *` would be taken to run at the top of the disk. */
const UNKNOWN_FOLDER = '/project'
const CALLS_AT_ONCE = 100

export interface Replay {
  context: CheckContext
  masker: Masker
}

export interface Replayed {
  hasSteps: boolean
  /** A hash of each call's identity, which a copy of the call shares. */
  calls: Set<number>
  risky: RiskyCall[]
  /** The numbers of the lines whose call could not be judged. */
  unjudged: number[]
}

type Waiting = PastCall & Pick<RiskyCall, 'hash' | 'line' | 'time' | 'callId'>

/** Starting a deadline costs more than judging a call, so several share one. Undefined for a call that fails. */
function judge(calls: PastCall[], context: CheckContext): (PastHit[] | undefined)[] {
  const together = logErrors('judge past calls', () =>
    withinDeadline(() => calls.map((call) => hitsOf(call, context))),
  )
  return (
    together ?? (calls.length > 1 ? calls.flatMap((call) => judge([call], context)) : [undefined])
  )
}

export async function replayFile(
  file: TranscriptSource & { modified: number },
  replay: Replay,
): Promise<Replayed> {
  const { masker, context } = replay
  const mask = masker.field('detail')
  const found: Replayed = { hasSteps: false, calls: new Set(), risky: [], unjudged: [] }
  const waiting: Waiting[] = []
  let project: string | null = null
  let time = Math.round(file.modified)

  function judgeWaiting(): void {
    const calls = waiting.splice(0)
    for (const [at, hits] of judge(calls, context).entries()) {
      const call = calls[at]!
      if (!hits) found.unjudged.push(call.line)
      if (!hits?.length) continue
      found.risky.push({
        hash: call.hash,
        line: call.line,
        time: call.time,
        hits: hits.map((hit) => ({ ...hit, subject: mask(hit.subject), stake: mask(hit.stake) })),
        callId: call.callId && masker.id(call.callId),
        project: project && masker.field('project')(project),
        tool: masker.name(call.tool),
      })
    }
  }

  for await (const { number: line, steps } of linesOf(file)) {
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
      waiting.push({ hash, line, time, callId, tool, input, project: start, cwd: cwd ?? start })
    }
    if (waiting.length >= CALLS_AT_ONCE) judgeWaiting()
  }
  judgeWaiting()
  return found
}
