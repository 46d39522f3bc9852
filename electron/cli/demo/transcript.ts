import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Random } from '#shared/util/random'
import type { DemoCall, DemoWork } from './work'

type Json = Record<string, unknown>

interface Session {
  id: string
  cwd: string
}

/** How an agent saves a session: its file, the line that the file begins with, and a line for each step. */
interface Format {
  path(session: Session, subagent?: string): string[]
  header?(session: Session): Json
  prompt(text: string): Json
  call(id: string, call: DemoCall): Json
  result(id: string, call: DemoCall): Json
  common(session: Session, lineId: string, subagent?: string): Json
}

const message = (role: string, content: unknown) => ({ type: role, message: { role, content } })
const item = (payload: Json) => ({ type: 'response_item', payload })

const FORMATS: Record<DemoWork['kind'], Format> = {
  'claude-code': {
    path: ({ id }, subagent) => [
      'projects',
      'demo',
      ...(subagent ? [id, 'subagents', `agent-${subagent}.jsonl`] : [`${id}.jsonl`]),
    ],
    prompt: (text) => message('user', text),
    call: (id, { tool, input }) =>
      message('assistant', [{ type: 'tool_use', id, name: tool, input }]),
    result: (id, { output }) =>
      message('user', [{ type: 'tool_result', tool_use_id: id, content: output }]),
    common: ({ id, cwd }, uuid, agentId) => ({ uuid, sessionId: id, agentId, cwd }),
  },
  codex: {
    path: ({ id }) => ['sessions', `rollout-${id}.jsonl`],
    header: (session) => ({ type: 'session_meta', payload: session }),
    prompt: (text) => item({ type: 'message', role: 'user', content: [{ text }] }),
    call: (id, { tool, input }) =>
      item({ type: 'function_call', call_id: id, name: tool, arguments: JSON.stringify(input) }),
    result: (id, { output }) => item({ type: 'function_call_output', call_id: id, output }),
    common: () => ({}),
  },
  gemini: {
    path: ({ id }) => ['.gemini', 'tmp', 'demo', 'chats', `session-${id}.jsonl`],
    header: ({ id }) => ({ sessionId: id, projectHash: 'demo' }),
    prompt: (text) => ({ type: 'user', content: [{ text }] }),
    call: (id, { tool, input }) => ({
      type: 'gemini',
      toolCalls: [{ id, name: tool, args: input }],
    }),
    result: (id, { output }) => ({
      type: 'user',
      content: [{ functionResponse: { id, response: { output } } }],
    }),
    common: (_session, id) => ({ id }),
  },
}

/** Saves a made-up session as its agent would, so that its calls can be read in full. */
export class DemoTranscript {
  readonly path: string
  private readonly format: Format

  constructor(
    kind: DemoWork['kind'],
    private readonly folder: string,
    private readonly session: Session,
    private readonly random: Random,
  ) {
    this.format = FORMATS[kind]
    this.path = join(folder, ...this.format.path(session))
    if (this.format.header) this.append(this.format.header(session))
  }

  prompt(text: string): void {
    this.append(this.format.prompt(text))
  }

  call(id: string, call: DemoCall, subagent?: string): void {
    this.append(this.format.call(id, call), subagent)
  }

  result(id: string, call: DemoCall, subagent?: string): void {
    this.append(this.format.result(id, call), subagent)
  }

  private append(step: Json, subagent?: string): void {
    const { format, session } = this
    const path = join(this.folder, ...format.path(session, subagent))
    const common = format.common(session, this.random.uuid(), subagent)
    mkdirSync(dirname(path), { recursive: true })
    appendFileSync(path, `${JSON.stringify({ timestamp: new Date(), ...common, ...step })}\n`)
  }
}
