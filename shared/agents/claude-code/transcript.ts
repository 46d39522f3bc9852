import { parseTimestamp } from '#shared/util/timestamp'
import { fieldAt, isRecord, nonEmptyString } from '#shared/util/records'
import {
  attached,
  parseLineObject,
  type Step,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'
import { experimentContents } from '../experiment-transcript'

type Json = Record<string, unknown>

function blocksOf(content: unknown): Json[] {
  const blocks: unknown[] = Array.isArray(content) ? content : [content]
  return blocks
    .map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block))
    .filter(isRecord)
}

/** Pictures and other encoded media have no text. */
function textIn(content: unknown): string {
  return blocksOf(content)
    .flatMap((block) => {
      if (block.type === 'text') return nonEmptyString(block.text) ?? []
      if (!isRecord(block.source)) return JSON.stringify(block)
      return block.source.type === 'text' ? (nonEmptyString(block.source.data) ?? []) : []
    })
    .join('\n')
}

const isResult = ({ type }: Json) => typeof type === 'string' && type.endsWith('tool_result')

const resultOf = (block: Json): StepContent => ({
  kind: 'result',
  callId: nonEmptyString(block.tool_use_id),
  text: textIn(block.content),
})

function userStep(block: Json, line: Json): StepContent | null {
  if (isResult(block)) return resultOf(block)
  const text = textIn(block)
  if (text === '') return null
  if (line.isCompactSummary === true) return attached('summary', text)
  if (line.isMeta === true) return attached('context', text)
  return block.type === 'text' ? { kind: 'prompt', text } : attached('document', text)
}

function assistantStep(block: Json, line: Json): StepContent | null {
  // Tools that run at the provider answer inside the model's own reply.
  if (isResult(block)) return resultOf(block)
  if (typeof block.type === 'string' && block.type.endsWith('tool_use'))
    return {
      kind: 'call',
      callId: nonEmptyString(block.id),
      tool: nonEmptyString(block.name) ?? '',
      input: block.input,
    }
  if (block.type === 'compaction') return attached('summary', textIn(block.content))
  const text = nonEmptyString(block.type === 'thinking' ? block.thinking : block.text)
  if (text === null) return null
  if (line.isCompactSummary === true) return attached('summary', text)
  // Claude Code files its own notices, such as API errors, under the model's role.
  if (line.isApiErrorMessage === true || fieldAt(line, 'message', 'model') === '<synthetic>')
    return attached('notice', text)
  if (block.type === 'thinking') return { kind: 'reasoning', text }
  return block.type === 'text' ? { kind: 'message', text } : null
}

function attachmentStep({ type, ...rest }: Json): StepContent {
  if (type === 'queued_command') return { kind: 'prompt', text: textIn(rest.prompt) }
  const content = rest.content ?? rest.snippet ?? rest
  const file = fieldAt(content, 'file')
  const text = fieldAt(file, 'content') ?? fieldAt(content, 'content')
  const isMedia = fieldAt(file, 'base64') !== undefined
  return attached(
    nonEmptyString(type) ?? 'unknown',
    isMedia ? '' : (text ?? content),
    nonEmptyString(rest.filename) ?? nonEmptyString(rest.path),
  )
}

function contentsOf(line: Json): (StepContent | null)[] | null {
  const { type, attachment, message } = line
  if (type === undefined) return experimentContents(line)
  if (type === 'attachment') return isRecord(attachment) ? [attachmentStep(attachment)] : []
  if (type !== 'user' && type !== 'assistant') return []
  const isModels = type === 'assistant' && (fieldAt(message, 'role') ?? type) === type
  return blocksOf(fieldAt(message, 'content')).map((block) =>
    isModels ? assistantStep(block, line) : userStep(block, line),
  )
}

/**
 * The steps in one line of a Claude Code or experiment transcript: none for its bookkeeping, and null for a line
 * that cannot be read. `toolUseResult` is a copy for the screen, and is left out.
 */
export function readTranscriptLine(text: string): Step[] | null {
  const line = parseLineObject(text)
  if (!line) return null
  const [id, time] = [nonEmptyString(line.uuid), parseTimestamp(line.timestamp)]
  const context = {
    repeatKey: id && `${id} ${time}`,
    time,
    session: nonEmptyString(line.sessionId),
    cwd: nonEmptyString(line.cwd),
    subagent: nonEmptyString(line.agentId),
  }
  const contents = contentsOf(line)?.filter((content) => content !== null)
  return contents?.map((content) => Object.assign(content, context)) ?? null
}

export const transcriptReader: TranscriptReader = {
  start: () => readTranscriptLine,
  needsEarlierLines: false,
  lineStart: '{"parentUuid"',
}
