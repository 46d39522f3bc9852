import { hashText } from '#shared/util/hash'
import { fieldAt, isRecord, nonEmptyString } from '#shared/util/records'
import { parseTimestamp } from '#shared/util/timestamp'
import {
  attached,
  parseLineObject,
  type LineReader,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'

type Json = Record<string, unknown>

/** Codex files text of its own under the user's role. */
const OWN_CONTEXT = /^\s*(?:<[a-z_]+(?: [^>\n]*)?>[\s\S]*<\/[a-z_]+>\s*$|# AGENTS\.md instructions)/
/** The lines about a command that stand before its output. */
const OUTPUT_HEADER = /^(?:Chunk ID|Exit code|Wall time): .*\n(?:.+\n){0,5}?Output:\n/

/** Pictures have no text. */
const textsIn = (content: unknown): string[] =>
  [content].flat().flatMap((part) => nonEmptyString(isRecord(part) ? part.text : part) ?? [])

function messageSteps({ role, content }: Json): StepContent[] {
  return textsIn(content).map((text) => {
    if (role === 'assistant') return { kind: 'message', text }
    if (role !== 'user') return attached('instructions', text)
    return OWN_CONTEXT.test(text) ? attached('context', text) : { kind: 'prompt', text }
  })
}

function toolNameOf(item: Json): string {
  const [namespace, name] = [nonEmptyString(item.namespace), nonEmptyString(item.name) ?? '']
  return namespace?.startsWith('mcp__') ? `${namespace.replace(/__$/, '')}__${name}` : name
}

function itemSteps(item: Json): StepContent[] {
  const callId = nonEmptyString(item.call_id)
  const call = (tool: string, input: unknown): StepContent[] => [
    { kind: 'call', callId, tool, input },
  ]
  switch (item.type) {
    case 'message':
      return messageSteps(item)
    case 'reasoning':
      return textsIn([item.summary, item.content].flat()).map((text) => ({
        kind: 'reasoning',
        text,
      }))
    case 'function_call':
      return call(toolNameOf(item), parseLineObject(String(item.arguments)) ?? item.arguments)
    case 'custom_tool_call':
      return call(toolNameOf(item), item.input)
    case 'local_shell_call':
      return call('shell', item.action)
    case 'web_search_call':
      return call('web_search', item.action)
    case 'function_call_output':
    case 'custom_tool_call_output': {
      const text = textsIn(fieldAt(item.output, 'content') ?? item.output).join('\n')
      return [{ kind: 'result', callId, text: text.replace(OUTPUT_HEADER, '') }]
    }
    default:
      return []
  }
}

const parentOf = (meta: Json) =>
  nonEmptyString(
    meta.parent_thread_id ??
      fieldAt(meta, 'source', 'subagent', 'thread_spawn', 'parent_thread_id'),
  )

/** Only `response_item` lines count: `event_msg` lines repeat them for the display, and so does a compacted history. */
function start(): LineReader {
  let owner: { session: string | null; subagent: string | null } | undefined
  let cwd: string | null = null
  /** The session that a fork's copied lines were first written in. Their times are new. */
  let origin: string | null = null
  const occurrences = new Map<number, number>()

  function repeatKeyOf(item: Json): string | null {
    const hash = hashText(`${String(item.type)} ${JSON.stringify(item.call_id ?? item.content)}`)
    const count = (occurrences.get(hash) ?? 0) + 1
    occurrences.set(hash, count)
    return origin && `${origin} ${hash} ${count}`
  }

  return (text) => {
    const line = parseLineObject(text)
    if (!line) return null
    const { type, payload } = line
    if (!isRecord(payload)) return []
    if (type === 'session_meta') {
      const [id, parent] = [nonEmptyString(payload.id), parentOf(payload)]
      owner ??= { session: parent ?? id, subagent: parent && id }
      origin = nonEmptyString(payload.forked_from_id) ?? id
    }
    if (type === 'session_meta' || type === 'turn_context') cwd = nonEmptyString(payload.cwd) ?? cwd
    const summary = type === 'compacted' ? nonEmptyString(payload.message) : null
    const contents =
      type === 'response_item' ? itemSteps(payload) : summary ? [attached('summary', summary)] : []
    if (contents.length === 0) return []
    const context = {
      session: null,
      subagent: null,
      ...owner,
      cwd,
      time: parseTimestamp(line.timestamp),
      repeatKey: repeatKeyOf(payload),
    }
    return contents.map((content) => ({ ...context, ...content }))
  }
}

export const transcriptReader: TranscriptReader = {
  start,
  needsEarlierLines: true,
  lineStart: '{"timestamp"',
}
