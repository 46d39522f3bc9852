import { isRecord } from '../util/records'

export interface StepContext {
  /** The same for a line and for its copy in another file, such as a fork's. Null if copies cannot be told. */
  repeatKey: string | null
  time: number | null
  session: string | null
  cwd: string | null
  subagent: string | null
}

export type StepContent =
  /** What the agent was asked: by the user or, for a subagent, by its parent. */
  | { kind: 'prompt'; text: string }
  /** What the agent's program put into the conversation: a file, a summary, a notice. */
  | { kind: 'attachment'; name: string; path: string | null; content: unknown }
  | { kind: 'reasoning'; text: string }
  | { kind: 'message'; text: string }
  | { kind: 'call'; callId: string | null; tool: string; input: unknown }
  | { kind: 'result'; callId: string | null; text: string }

/** One thing that happened in a conversation, in the same shape whichever agent saved it. */
export type Step = StepContext & StepContent

/** Whether the model wrote it. Everything else was put in front of the model by someone else. */
export function isAgents({ kind }: StepContent): boolean {
  return kind === 'reasoning' || kind === 'message' || kind === 'call'
}

/** Gives no steps for the agent's bookkeeping and for repeats, and null for a line that cannot be read. */
export type LineReader = (text: string) => Step[] | null

/** Reads one agent's transcripts. */
export interface TranscriptReader {
  /** A reader for the lines of one file, in their order. */
  start(): LineReader
  /** Whether a line's steps depend on the lines before it, so that reading cannot begin in the middle. */
  needsEarlierLines: boolean
  /** Whether this file is one JSON document, which is read as a single line. */
  isDocument?(path: string): boolean
  /** How a line begins, which finds it behind the fragment of a line that was never finished. */
  lineStart: string
}

/** A file as it is on disk, from the numbered listing that the model is shown. */
export function withoutLineNumbers(text: string): string {
  // A longer number is data, such as a card in the first column of a table.
  return /^ {0,8}\d{1,6}[\t→]/.test(text) ? text.replace(/^ {0,8}\d{1,6}[\t→]/gm, '') : text
}

/** Null for text that is no JSON object. */
export function parseLineObject(text: string): Record<string, unknown> | null {
  try {
    const line: unknown = JSON.parse(text)
    return isRecord(line) ? line : null
  } catch {
    return null
  }
}

export const attached = (
  name: string,
  content: unknown,
  path: string | null = null,
): StepContent => ({
  kind: 'attachment',
  name,
  path,
  content,
})

/** The blocks of a message, which may be a plain text instead. */
export const blocksIn = (content: unknown) =>
  typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : [content].flat().filter(isRecord)

export const textIn = (content: unknown) =>
  blocksIn(content)
    .flatMap(({ text }) => (typeof text === 'string' ? text : []))
    .join('\n')
