import { fieldAt, nonEmptyString } from '#shared/util/records'
import {
  blocksIn,
  parseLineObject,
  textIn,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'
import { toolNameOf } from './hook'

const UNKNOWN = { repeatKey: null, time: null, session: null, cwd: null, subagent: null }

function contentOf(role: unknown, block: Record<string, unknown>): StepContent[] {
  const { type, id, name, input, text } = block
  if (type === 'tool_use')
    return [
      {
        kind: 'call',
        callId: nonEmptyString(id),
        tool: toolNameOf(nonEmptyString(name) ?? ''),
        input,
      },
    ]
  if (type === 'tool_result')
    return [
      { kind: 'result', callId: nonEmptyString(block.tool_use_id), text: textIn(block.content) },
    ]
  if (typeof text !== 'string' || !text) return []
  return role === 'user'
    ? [{ kind: 'prompt', text: text.replaceAll(/<\/?user_query>/g, '').trim() }]
    : [{ kind: 'message', text }]
}

/** A line has a role and a list of blocks, and no time. */
export const transcriptReader: TranscriptReader = {
  start: () => (text) => {
    const line = parseLineObject(text)
    if (!line) return null
    return blocksIn('role' in line ? fieldAt(line, 'message', 'content') : [])
      .flatMap((block) => contentOf(line.role, block))
      .map((step) => ({ ...step, ...UNKNOWN }))
  },
  needsEarlierLines: false,
  lineStart: '{"role"',
}
