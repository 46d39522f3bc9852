import { fieldAt, nonEmptyString } from '#shared/util/records'
import { parseTimestamp } from '#shared/util/timestamp'
import {
  parseLineObject,
  type LineReader,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'
import { toolNameOf } from './tools'

/** A withheld value stays in `detailedContent` and in the lines about hooks. Only `content` went to the model. */
function contentsOf(type: unknown, data: unknown): StepContent[] {
  const textAt = (...keys: string[]) => nonEmptyString(fieldAt(data, ...keys))
  const said = (kind: 'prompt' | 'message' | 'reasoning', text: string | null) =>
    text ? [{ kind, text }] : []
  const callId = textAt('toolCallId')
  switch (type) {
    case 'user.message':
      return said('prompt', textAt('content'))
    case 'assistant.message':
      return [...said('reasoning', textAt('reasoningText')), ...said('message', textAt('content'))]
    case 'tool.execution_start': {
      const tool = toolNameOf(textAt('toolName') ?? '')
      return [{ kind: 'call', callId, tool, input: fieldAt(data, 'arguments') }]
    }
    case 'tool.execution_complete': {
      const text = textAt('result', 'content') ?? textAt('error', 'message') ?? ''
      return [{ kind: 'result', callId, text }]
    }
    default:
      return []
  }
}

function start(): LineReader {
  let session: string | null = null
  let cwd: string | null = null
  return (text) => {
    const line = parseLineObject(text)
    if (!line) return null
    if (line.type === 'session.start') session = nonEmptyString(fieldAt(line.data, 'sessionId'))
    cwd = nonEmptyString(fieldAt(line.data, 'context', 'cwd')) ?? cwd
    const subagent = nonEmptyString(fieldAt(line.data, 'parentToolCallId'))
    const context = { repeatKey: nonEmptyString(line.id), time: parseTimestamp(line.timestamp) }
    return contentsOf(line.type, line.data).map((step) => ({
      ...step,
      ...context,
      session,
      cwd,
      subagent,
    }))
  }
}

export const transcriptReader: TranscriptReader = {
  start,
  needsEarlierLines: true,
  lineStart: '{"type"',
}
