import type { Step } from '#shared/agents/transcript-step'
import type { Input, Output } from '#shared/api/contract'
import type { NearbyCall } from '#shared/features/checkup/api'
import { summarizePast } from '#shared/guard/summary/summarize'
import { pacer } from '#electron/monitor/pace'
import { conversationOf, linesOf, type TranscriptFile } from '#electron/monitor/transcripts/index'
import type { Workspace } from '#electron/monitor/workspace'
import { maskerFor } from '#electron/state/app-masker'

const EACH_SIDE = 3
/** A result can come after many other calls. */
const MAX_LOOK_BACK = 30

type CallStep = Step & { kind: 'call' }
interface Around {
  before: CallStep[]
  call: CallStep | undefined
  after: CallStep[]
}

/** Parts the calls up to a step. A result stands where its call does. */
function partedAt(step: Step, calls: CallStep[]): Around {
  const at = calls.findLastIndex((call) =>
    step.kind === 'result' ? call.callId === step.callId : call === step,
  )
  if (at === -1) return { before: calls, call: undefined, after: [] }
  return { before: calls.slice(0, at), call: calls[at], after: calls.slice(at + 1) }
}

async function callsAround(
  file: TranscriptFile,
  isWanted: (step: Step) => boolean,
): Promise<Around | undefined> {
  const pace = pacer(undefined)
  let calls: CallStep[] = []
  let around: Around | undefined
  for await (const { steps } of linesOf(file)) {
    for (const step of steps) {
      if (step.kind === 'call' && around) around.after.push(step)
      else if (step.kind === 'call') calls = [...calls.slice(-MAX_LOOK_BACK), step]
      if (!around && isWanted(step)) around = partedAt(step, calls)
    }
    if (around && around.after.length >= EACH_SIDE) break
    await pace()
  }
  return around
}

/** Null when the transcript is gone, or does not hold the step. */
export async function nearbyCalls(
  workspace: Workspace,
  { session, callId, time }: Input<'checkup.nearby'>,
): Promise<Output<'checkup.nearby'>> {
  const masker = maskerFor(workspace.folder, workspace.env)
  const shown = (call: CallStep): NearbyCall => ({
    callId: call.callId && masker.id(call.callId),
    time: call.time,
    tool: masker.name(call.tool),
    summary: masker.name(summarizePast({ toolName: call.tool, input: call.input }).summary),
  })
  const isWanted = (step: Step) =>
    callId === null
      ? step.time === time && step.kind !== 'message' && step.kind !== 'reasoning'
      : step.kind === 'call' && step.callId !== null && masker.id(step.callId) === callId

  const files = (await conversationOf(workspace, session))?.files ?? []
  for (const file of files.filter(({ kind }) => kind !== 'tool-result')) {
    const around = await callsAround(file, isWanted)
    if (!around) continue
    return {
      before: around.before.slice(-EACH_SIDE).map(shown),
      call: around.call ? shown(around.call) : null,
      after: around.after.slice(0, EACH_SIDE).map(shown),
    }
  }
  return null
}
