import type { EventKind } from './vocabulary'
import type { Severity } from '../util/severity'
import type { Exposure, HarmlessReason } from '../detection/leaks/vocabulary'
import type { LeakClass } from '../detection/leaks/types'
import type { Outcome } from './outcomes'
import type { AgentKind } from '../agents/kinds'
import type { PolicySource } from '../guard/policy-source'
import type { Preset, RiskResponse } from '../guard/risk-policy'

/** What code asks about an event, so that it never has to read a scanner's name or a label. */
export interface TypedFields {
  outcome: Outcome
  /** Null when the record does not show which program the agent is. */
  agentKind: AgentKind | null
}

/** How the user's policy applied. Only the guard's findings state these. */
export interface PolicyFields {
  /** The tool that an allowlist leaves out. */
  tool: string | null
  /** What the rule was set to do, for a rule whose response the user can set. */
  response: RiskResponse | null
  /** The list or setting that applied. */
  setBy: PolicySource | null
  /** The project or repository that holds that list or setting. Null for a global one. */
  setIn: string | null
  /** The preset that gave the response, if one was chosen. */
  preset: Preset | null
}

export const NO_POLICY: PolicyFields = {
  tool: null,
  response: null,
  setBy: null,
  setIn: null,
  preset: null,
}

/** Leaks only, and only where the record shows them. */
export interface LeakDetails {
  /** The variable, key or option that held a credential. */
  variable: string | null
  /** The line of `place`. */
  placeLine: number | null
  /** Why the value is probably not live. */
  harmless: HarmlessReason | null
  /** The class of a custom rule. A built-in type says its own. */
  leakClass: LeakClass | null
  /** The host or MCP server that a call addressed it to. It got there only if the exposure is `sent`. */
  destination: string | null
}

export const NO_LEAK_DETAILS: LeakDetails = {
  variable: null,
  placeLine: null,
  harmless: null,
  leakClass: null,
  destination: null,
}

/** What a log line says, already masked. It has no identity until it is stored. */
export interface ParsedEvent extends TypedFields, PolicyFields, LeakDetails {
  /** Milliseconds since 1970, UTC. */
  time: number
  kind: EventKind
  rule: string
  severity: Severity
  agent: string | null
  detail: string
  /** What the reporting tool did about it, in its own word: `block`, `redact`, `warn`, … */
  action: string | null
  /** The scanner or detector that reported it. */
  scanner: string | null
  project: string | null
  /** Leaks only. */
  confidence: string | null
  /** Leaks only: the masked value. */
  value: string | null
  /** Credentials only: the same for repeats of one value, and useless for guessing it. */
  fingerprint: string | null
  /** The id of the tripwire of Perch's that it concerns. */
  tripwire: string | null
  /** Leaks only, and only where the reporter knows it. */
  exposure: Exposure | null
  /** Leaks only: the file that held the value. */
  place: string | null
  /** The agent's own id for the call that it is about. Other tools' logs do not state it. */
  callId: string | null
  /** Only for an event from another Perch's export: its machine, its id in every export, and whether it was an open alert. */
  host?: string | null
  uid?: string | null
  wasAlert?: boolean
}

export type UntypedEvent = Omit<ParsedEvent, keyof TypedFields>
