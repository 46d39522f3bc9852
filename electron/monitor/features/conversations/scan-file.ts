import { createReadStream } from 'node:fs'
import type { Sighting } from '#shared/detection/leaks/record'
import { NO_SOURCE } from '#shared/detection/leaks/whereabouts'
import { textSourceOf } from '#shared/guard/text-source'
import { withoutLineNumbers, type Step } from '#shared/agents/transcript-step'
import { BinaryFile, refuseBinary, streamText } from '#electron/platform/text-stream'
import type { StepLeaks } from './file-ledger'
import { linesOf, markAt, START, type TranscriptFile } from '#electron/monitor/transcripts/index'
import { PastSendings } from './past-sendings'
import { sizeAndTimeOf, type Position } from './positions'
import type { Leak, Passage, Searcher } from './searcher'

const COMMIT_MS = 500
const LINES_PER_REPORT = 100
const MAX_OPEN_CALLS = 200
/** Besides files. The other attachments are the agent's own instructions and lists. */
const USERS_ATTACHMENTS = [
  'summary',
  'context',
  'document',
  'mcp_resource',
  'hook_additional_context',
]

export const isFromUser = ({ name, path }: { name: string; path: string | null }) =>
  path !== null || USERS_ATTACHMENTS.includes(name)

export interface FileScan {
  file: TranscriptFile
  /** For steps that name neither. */
  session: string
  cwd: string | null
  searcher: Searcher
  add(stepLeaks: StepLeaks): void
  commit(position: Position): Promise<void>
  onRead(offset: number): void
  onDamage(line: number): void
}

type Calls = Map<string, Pick<Passage, 'tool' | 'source'>>

/** What the step put in front of the model, and by which way. */
function sentIn(step: Step, calls: Calls, searcher: Searcher): Passage | null {
  const noTool = { tool: null, source: () => NO_SOURCE }
  if (step.kind === 'prompt') return { ...noTool, value: step.text, origin: 'prompt' }
  if (step.kind === 'attachment') {
    const { path, content } = step
    if (!isFromUser(step)) return null
    const value = typeof content === 'string' ? withoutLineNumbers(content) : content
    return {
      value,
      origin: 'prompt',
      tool: null,
      source: () => ({ ...NO_SOURCE, file: path, firstLine: 1 }),
    }
  }
  if (step.kind === 'call') {
    const tool = searcher.safe(step.tool)
    const source = (origin: 'input' | 'result') => () => textSourceOf(step.tool, step.input, origin)
    if (step.callId !== null) calls.set(step.callId, { tool, source: source('result') })
    return { value: step.input, origin: 'input', tool, source: source('input') }
  }
  if (step.kind !== 'result') return null
  // A call that an earlier scan left open is known by its masked id.
  const own = step.callId ?? ''
  const callId = calls.has(own) ? own : searcher.masker.id(own)
  const call = calls.get(callId) ?? noTool
  calls.delete(callId)
  return { ...call, value: withoutLineNumbers(step.text), origin: 'result' }
}

/** One leak for each place that its call took it to. */
function asSent(leak: Leak, destinations: string[] | undefined): Leak[] {
  const sent = { ...leak.record, source: 'transcript', exposure: 'sent' as const }
  return (
    destinations?.map((destination) => ({ ...leak, record: { ...sent, destination } })) ?? [leak]
  )
}

export async function scanTranscript(scan: FileScan, known: Position | undefined): Promise<void> {
  const { file, searcher } = scan
  const from = known && known.mark === (await markAt(file.path, known.offset)) ? known : undefined
  const calls: Calls = new Map(
    from?.calls.map(([id, tool, source]) => [id, { tool, source: () => source }]),
  )
  const sendings = new PastSendings((step) => scan.add(step))
  let cursor = from ?? START
  let time = Math.round(file.modified)
  let committedAt = performance.now()
  const lines = { whole: from?.offset ? 1 : 0, damaged: 0 }

  async function commit(finished: string | null): Promise<void> {
    const { offset, breaks } = cursor
    const mark = await markAt(file.path, offset)
    const waiting = [...calls].slice(-MAX_OPEN_CALLS)
    await scan.commit({
      basis: searcher.basis,
      offset,
      breaks,
      mark,
      finished,
      calls: waiting.map(([id, { tool, source }]) => [
        searcher.masker.id(id),
        tool,
        searcher.safeSource(source()),
      ]),
    })
    committedAt = performance.now()
  }

  for await (const { number: line, steps, isDamaged, next } of linesOf(file, cursor)) {
    if (isDamaged) scan.onDamage(line)
    lines[isDamaged && steps.length === 0 ? 'damaged' : 'whole']++
    for (const step of steps) {
      time = step.time ?? time
      if (step.kind === 'result') sendings.result(step.callId ?? '', step.text)
      else if (step.kind === 'prompt') sendings.finish()
      const sent = sentIn(step, calls, searcher)
      if (!sent) continue
      const held = await searcher.leaksIn(sent, step.cwd ?? scan.cwd)
      const values = held.map(({ found }) => found)
      const destinations =
        step.kind === 'call' ? searcher.destinationsIn(step.tool, step.input, values) : undefined
      const leaks = held
        .flatMap(({ found, ...leak }) => asSent(leak, destinations?.get(found)))
        .map((leak) => ({ ...leak, line }))
      if (leaks.length === 0) continue
      const cwd = step.cwd ?? scan.cwd
      const stepLeaks = {
        leaks,
        repeatKey: step.repeatKey,
        callId: 'callId' in step ? step.callId : null,
        time,
        session: step.session ?? scan.session,
        cwd,
      }
      if (step.kind === 'call' && destinations?.size) sendings.call(step.callId, stepLeaks)
      else scan.add(stepLeaks)
    }
    cursor = next
    if (line % LINES_PER_REPORT === 0) scan.onRead(Math.min(next.offset, file.size))
    const isDue = lines.whole > 0 && performance.now() - committedAt > COMMIT_MS
    if (isDue && !sendings.isWaiting) await commit(null)
    await searcher.pace()
  }
  if (lines.damaged > 0 && lines.whole === 0)
    throw new Error(
      'none of its lines is a JSON object (in UTF-8, or in UTF-16 with a byte order mark)',
    )
  sendings.finish()
  await commit(sizeAndTimeOf(file))
}

/** An output too long for the conversation. The model saw its start, and may have read more. */
export async function scanToolResult(scan: FileScan): Promise<void> {
  const { file, searcher, session } = scan
  const hits = await searcher
    .findInText(streamText(createReadStream(file.path), refuseBinary))
    .catch((error: unknown) => {
      if (error instanceof BinaryFile) return []
      throw error
    })
  const sighting: Sighting = { origin: 'result', tool: null, place: null }
  const leaks: StepLeaks['leaks'] = []
  for (const hit of hits) {
    const leak = searcher.leakOf(hit, sighting, 'unknown', scan.cwd)
    if (leak) leaks.push({ ...leak, line: hit.line })
    await searcher.pace()
  }
  const time = Math.round(file.modified)
  scan.add({ leaks, repeatKey: null, callId: null, time, session, cwd: scan.cwd })
  await scan.commit({
    ...START,
    basis: searcher.basis,
    mark: 0,
    finished: sizeAndTimeOf(file),
    calls: [],
  })
}
