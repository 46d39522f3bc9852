import { hashText } from '#shared/util/hash'
import { fieldAt, isRecord, nonEmptyString } from '#shared/util/records'
import { parseTimestamp } from '#shared/util/timestamp'
import {
  attached,
  parseLineObject,
  type LineReader,
  type Step,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'

type Json = Record<string, unknown>

const recordsIn = (value: unknown) => [value].flat().filter(isRecord)
const partsIn = (content: unknown) =>
  recordsIn([content].flat().map((part) => (typeof part === 'string' ? { text: part } : part)))

/** Without what Gemini CLI puts around a result, so that its lines keep their numbers. */
const unwrapped = (text: string) =>
  text.replace(/^<untrusted_context>\n(?:Output: )?/, '').replace(/\n<\/untrusted_context>$/, '')

function resultsIn(content: unknown): StepContent[] {
  return partsIn(content)
    .flatMap((part) => recordsIn(part.functionResponse))
    .map(({ id, response }) => {
      const output = fieldAt(response, 'output') ?? fieldAt(response, 'error') ?? response ?? ''
      const text = typeof output === 'string' ? unwrapped(output) : JSON.stringify(output)
      return { kind: 'result', callId: nonEmptyString(id), text }
    })
}

/** The files that a prompt names follow it in the same message. */
function userSteps(content: unknown): StepContent[] {
  const results = resultsIn(content)
  const texts = partsIn(content).flatMap(({ text }) => nonEmptyString(text) ?? [])
  const isPrompt = (text: string, at: number) =>
    at === 0 && results.length === 0 && !text.startsWith('<session_context>')
  return [
    ...results,
    ...texts.map((text, at): StepContent =>
      isPrompt(text, at) ? { kind: 'prompt', text } : attached('context', text),
    ),
  ]
}

function modelSteps({ content, thoughts, toolCalls }: Json): StepContent[] {
  return [
    ...recordsIn(thoughts).map(({ subject, description }): StepContent => {
      const text = [subject, description].flatMap((part) => nonEmptyString(part) ?? []).join('\n')
      return { kind: 'reasoning', text }
    }),
    ...partsIn(content).flatMap(({ text, thought }): StepContent[] =>
      typeof text === 'string' && text ? [{ kind: thought ? 'reasoning' : 'message', text }] : [],
    ),
    ...recordsIn(toolCalls).flatMap(({ id, name, args, result }): StepContent[] => [
      { kind: 'call', callId: nonEmptyString(id), tool: nonEmptyString(name) ?? '', input: args },
      ...resultsIn(result),
    ]),
  ]
}

/**
 * The file is a journal: a message is written again whenever it changes, and a result stands both with its call and
 * in the next message. Each step is given where it first stands. What a rewind drops had still reached the model.
 */
function start(): LineReader {
  let session: string | null = null
  let isSubagent = false
  const given = new Set<number>()

  function stepsOf(message: Json): Step[] {
    const { id, type, content } = message
    const time = parseTimestamp(message.timestamp)
    const contents =
      type === 'user' ? userSteps(content) : type === 'gemini' ? modelSteps(message) : []
    return contents.flatMap((step) => {
      const identity = 'callId' in step && step.callId ? [step.kind, step.callId] : [id, step]
      const key = hashText(JSON.stringify(identity))
      if (given.has(key)) return []
      given.add(key)
      const subagent = isSubagent ? session : null
      const repeatKey = typeof id === 'string' ? `${id} ${key}` : null
      return { ...step, repeatKey, time, cwd: null, session: subagent ? null : session, subagent }
    })
  }

  return (text) => {
    const line = parseLineObject(text)
    if (!line) return null
    const header = isRecord(line.$set) ? line.$set : line
    if ('projectHash' in header) {
      session ??= nonEmptyString(header.sessionId)
      isSubagent ||= header.kind === 'subagent'
    }
    return recordsIn(header.messages ?? line).flatMap(stepsOf)
  }
}

export const transcriptReader: TranscriptReader = {
  start,
  needsEarlierLines: true,
  isDocument: (path) => path.endsWith('.json'),
  lineStart: '{"id"',
}
