import type { HookPhase } from './kinds'

export interface ToolResult {
  callId: string | null
  toolName: string
  /** Of the call that returned it. */
  input?: unknown
  value: unknown
}

/** A hook event, in the same shape whichever agent sent it. */
export interface HookEvent {
  phase: HookPhase
  agent: string | null
  subagent: { id: string; type: string | null } | null
  /** The folder that the session was started in, and the one it is in now. */
  project: string | null
  cwd: string | null
  /** Empty when there is none. */
  toolName: string
  input: unknown
  /** The agent's own id for the call. Not every agent gives one. */
  callId: string | null
  /** After a call: whether it failed, and how long it took if the agent says so. */
  hasFailed: boolean
  durationMs: number | null
  /** One after a call, and any number after a batch. */
  results: ToolResult[]
  prompt: string
  transcript: string | null
  /** Whether naming a folder in a prompt attaches the files in it. */
  attachesFolders?: boolean
  /** Whether the agent would put a `question` to a person. */
  canPrompt?: boolean
  /** The agent's own name for the event. */
  name: string | null
  /** The other agent whose hook this one has run. */
  through?: string
  /** No reply keeps this result from the model. */
  isResultFinal?: boolean
  /** An unknown program has run this agent's hook. It heeds a refusal, but no other reply is known to work. */
  isForeign?: boolean
  /** The settings file that changed. */
  file: string | null
}

/** Whether a reply to this event keeps its result from the model. */
export const canWithhold = ({ phase, isForeign, isResultFinal }: HookEvent) =>
  phase === 'result' && !isForeign && !isResultFinal

/** What the guard asks of the agent, which its profile puts into the agent's own reply. */
export interface HookResponse {
  /** Refuse the call, prompt or change, for this reason. */
  refusal?: string
  /** Ask the user this in the agent's own prompt before the call runs. Only where the event `canPrompt`. */
  question?: string
  /** Give the model this instead of the result. */
  replacement?: { value: unknown }
  /** Tell the model this, beside the result. */
  caution?: string
  /** End the turn, for this reason. */
  stop?: string
}
