import { fieldAt, isRecord, nonEmptyString } from '#shared/util/records'
import {
  attached,
  parseLineObject,
  type StepContent,
  type TranscriptReader,
} from '../transcript-step'
import { toolNameOf } from './tools'

/** A file as it is on disk, from the numbered listing that `read` gives. */
function unwrapped(output: string): string {
  const listing = /^<path>.*\n<type>file<\/type>\n<content>\n/.exec(output)
  return listing ? output.slice(listing[0].length).replaceAll(/^\d+: /gm, '') : output
}

/** A withheld value stays in the call's `metadata`. Only `output` went to the model. */
function contentsOf(role: unknown, part: Record<string, unknown>): StepContent[] {
  const { type, state, synthetic } = part
  const text = nonEmptyString(part.text)
  if (type === 'tool' && fieldAt(state, 'status') !== 'pending') {
    const callId = nonEmptyString(part.callID)
    const tool = toolNameOf(nonEmptyString(part.tool) ?? '')
    const output = fieldAt(state, 'output') ?? fieldAt(state, 'error')
    return [
      { kind: 'call', callId, tool, input: fieldAt(state, 'input') },
      ...(typeof output === 'string'
        ? [{ kind: 'result' as const, callId, text: unwrapped(output) }]
        : []),
    ]
  }
  if (text === null) return []
  if (type === 'reasoning') return [{ kind: 'reasoning', text }]
  if (role !== 'user') return [{ kind: 'message', text }]
  return [synthetic ? attached('context', unwrapped(text)) : { kind: 'prompt', text }]
}

/** Reads the lines that the layout's query makes of the database's rows. */
export const transcriptReader: TranscriptReader = {
  start: () => (text) => {
    const line = parseLineObject(text)
    if (!line || line.part === null) return null
    const [own, parent] = [nonEmptyString(line.session), nonEmptyString(line.parent)]
    return contentsOf(line.speaker, isRecord(line.part) ? line.part : {}).map((step) => ({
      ...step,
      repeatKey: `${nonEmptyString(line.id)} ${step.kind}`,
      time: typeof line.time === 'number' ? line.time : null,
      session: parent ?? own,
      subagent: parent && own,
      cwd: nonEmptyString(line.cwd),
    }))
  },
  needsEarlierLines: false,
  lineStart: '{"id"',
}
