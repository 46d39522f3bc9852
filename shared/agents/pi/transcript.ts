import { isRecord, nonEmptyString } from '#shared/util/records'
import { parseTimestamp } from '#shared/util/timestamp'
import {
  attached,
  blocksIn,
  parseLineObject,
  textIn,
  type LineReader,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'
import { toolNameOf } from './tools'

function modelSteps({
  type,
  id,
  name,
  arguments: input,
  text,
  thinking,
}: Record<string, unknown>): StepContent[] {
  if (type === 'toolCall')
    return [
      {
        kind: 'call',
        callId: nonEmptyString(id),
        tool: toolNameOf(nonEmptyString(name) ?? ''),
        input,
      },
    ]
  if (typeof thinking === 'string') return [{ kind: 'reasoning', text: thinking }]
  return typeof text === 'string' && text ? [{ kind: 'message', text }] : []
}

function contentsOf({
  role,
  content,
  toolCallId,
  output,
  excludeFromContext,
}: Record<string, unknown>): StepContent[] {
  if (role === 'user') return [{ kind: 'prompt', text: textIn(content) }]
  if (role === 'assistant') return blocksIn(content).flatMap(modelSteps)
  if (role === 'toolResult')
    return [{ kind: 'result', callId: nonEmptyString(toolCallId), text: textIn(content) }]
  // A command that the user ran with `!`.
  return role === 'bashExecution' && !excludeFromContext ? [attached('context', output)] : []
}

function start(): LineReader {
  let session: string | null = null
  let cwd: string | null = null
  return (text) => {
    const line = parseLineObject(text)
    if (!line) return null
    if (line.type === 'session')
      [session, cwd] = [nonEmptyString(line.id), nonEmptyString(line.cwd)]
    if (line.type !== 'message' || !isRecord(line.message)) return []
    const time = parseTimestamp(line.timestamp)
    // An id has only eight digits, and a fork copies it with its time.
    const repeatKey = `${nonEmptyString(line.id)} ${time}`
    return contentsOf(line.message).map((step) => ({
      ...step,
      repeatKey,
      time,
      session,
      cwd,
      subagent: null,
    }))
  }
}

export const transcriptReader: TranscriptReader = {
  start,
  needsEarlierLines: true,
  lineStart: '{"type":"message"',
}
