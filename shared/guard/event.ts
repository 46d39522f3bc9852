import type { Severity } from '../events/vocabulary'
import type { HookPhase, Verdict } from '../agents/kinds'
import type { LeakRecord } from '../detection/leaks/record'

export interface ToolResult {
  callId: string | null
  toolName: string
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
  /** One after a call, and any number after a batch. */
  results: ToolResult[]
  prompt: string
  transcript: string | null
  /** Whether naming a folder in a prompt attaches the files in it. */
  attachesFolders?: boolean
  /** The settings file that changed. */
  file: string | null
}

export interface Finding {
  scanner: string
  name: string
  severity: Severity
  detail: string
  action: 'block' | 'warn'
  callId?: string | null
  tripwire?: string
  encoding?: string
}

export interface Decision {
  verdict: Verdict
  findings: Finding[]
  leaks?: LeakRecord[]
  /** Refuse the call, prompt or change, for this reason. */
  refusal?: string
  /** Give the model this instead of the result. */
  replacement?: { value: unknown }
  /** End the turn, for this reason. */
  stop?: string
  /** Halt the agent from now on, for this reason. */
  halt?: string
  /** The tool's name, where it is safe to log. */
  toolName?: string
  /** The project's path holds a protected value, so it must not be logged. */
  hidesProject?: boolean
  /** Watched paths that the call may change. */
  touched?: string[]
}
