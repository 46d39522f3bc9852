import { z } from 'zod'
import { AGENT_KINDS } from '#shared/agents/kinds'
import { instant } from '#shared/api/events'
import { nothing } from '#shared/api/fields'

export const APPROVAL_SCOPES = ['once', 'session', 'project'] as const
export type ApprovalScope = (typeof APPROVAL_SCOPES)[number]

/**
 * What became of the call while its request is open. `waiting`: the hook holds it. `prompted`: the agent asks in its
 * own terminal. `refused`: the agent was told to wait, and an approval lets its next attempt through.
 */
export const REQUEST_STATES = ['waiting', 'prompted', 'refused'] as const
export type RequestState = (typeof REQUEST_STATES)[number]

export const approvalRequest = z.object({
  /** Repeats of a call share one request. */
  id: z.string(),
  /** The session's id, as `halts.halt` takes it. Null if the agent gave none. */
  agent: z.string().nullable(),
  /** Without the nickname, which only the database has. */
  agentName: z.string(),
  kind: z.enum(AGENT_KINDS),
  project: z.string().nullable(),
  /** Where the call would run. */
  folder: z.string().nullable(),
  toolName: z.string(),
  /** The shell line, or another tool's input as `name: value` lines. It is masked, but may hold control characters. */
  command: z.string(),
  /** Only the start of the command is given. */
  isCut: z.boolean(),
  /** At least one. `reason` is the rule's title. */
  concerns: z.array(
    z.object({ rule: z.string(), reason: z.string(), subject: z.string(), stake: z.string() }),
  ),
  state: z.enum(REQUEST_STATES),
  /** When the hook stops waiting. Null in the other states. */
  waitsUntil: instant.nullable(),
  /** How often the agent has made the call. */
  attempts: z.int(),
  createdAt: instant,
  expiresAt: instant,
  /** What it can be approved for. */
  scopes: z.array(z.enum(APPROVAL_SCOPES)),
})
export type ApprovalRequest = z.infer<typeof approvalRequest>

/** Lets one rule's calls on one subject through without asking. */
export const grant = z.object({
  id: z.string(),
  scope: z.enum(['session', 'project']),
  /** The session that it holds for. Null for a project's grant, which holds for every agent. */
  agent: z.string().nullable(),
  agentName: z.string().nullable(),
  project: z.string().nullable(),
  rule: z.string(),
  reason: z.string(),
  subject: z.string(),
  createdAt: instant,
  expiresAt: instant.nullable(),
})
export type Grant = z.infer<typeof grant>

const id = z.string().min(1).max(100)

/** A host answers these itself, from files, and pushes `changed` when a request or a grant changes. */
export const approvalMethods = {
  /** The open requests, oldest first. */
  'approvals.list': { input: nothing, output: z.array(approvalRequest) },
  // These two give the request as it stood before the answer.
  'approvals.approve': {
    input: z.strictObject({ id, for: z.enum(APPROVAL_SCOPES) }),
    output: approvalRequest,
  },
  'approvals.deny': { input: z.strictObject({ id }), output: approvalRequest },
  'grants.list': { input: nothing, output: z.array(grant) },
  'grants.revoke': { input: z.strictObject({ id }), output: grant },
} as const
