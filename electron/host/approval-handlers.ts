import { AGENT_NAMES } from '#shared/agents/kinds'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { ActionOrigin } from '#shared/api/events'
import { ruleTitle } from '#shared/events/explain'
import type { ApprovalRequest, ApprovalScope, Grant } from '#shared/features/approvals/api'
import { isGrantable } from '#shared/guard/grantable'
import { UserError } from '#shared/util/errors'
import { printable } from '#shared/util/printable'
import { DAY_MS } from '#shared/util/time'
import { dataFolder, type Environment } from '../platform/places'
import { isAlive } from '../platform/processes'
import { recordAnswer } from '../state/approval-audit'
import {
  ApprovalRequests,
  newApprovalId,
  REQUEST_LIFE_MS,
  type StoredRequest,
} from '../state/approval-requests'
import { loadGrants, saveGrants, ungranted, type StoredGrant } from '../state/grants'
import { recordAction } from '../state/logs'
import { sessionName } from '../state/session-names'

/** A session can be continued after it has ended, so its grants lapse by age. */
const SESSION_GRANT_LIFE_MS = 7 * DAY_MS

function scopesOf({ agent, project, concerns }: StoredRequest): ApprovalScope[] {
  const scopes: ApprovalScope[] = ['once']
  if (!concerns.every(isGrantable)) return scopes
  if (agent !== null) scopes.push('session')
  if (project !== null) scopes.push('project')
  return scopes
}

function describeRequest(home: string, request: StoredRequest): ApprovalRequest {
  const { id, agent, kind, project, folder, toolName, command, isCut } = request
  // An agent kills its hook when the user interrupts it.
  const waits = request.waiters.filter(({ pid, until }) => until > Date.now() && isAlive(pid))
  return {
    id,
    agent,
    agentName: agent === null ? AGENT_NAMES[kind] : sessionName(home, agent, kind),
    kind,
    project,
    folder,
    toolName,
    command,
    isCut,
    concerns: request.concerns.map((concern) => ({ ...concern, reason: ruleTitle(concern.rule) })),
    state: waits.length > 0 ? 'waiting' : request.isPrompted ? 'prompted' : 'refused',
    waitsUntil: waits.length > 0 ? Math.max(...waits.map(({ until }) => until)) : null,
    attempts: request.attempts,
    createdAt: request.createdAt,
    expiresAt: request.expiresAt,
    scopes: scopesOf(request),
  }
}

const describeGrant = (home: string, grant: StoredGrant): Grant => ({
  ...grant,
  agentName: grant.agent === null ? null : sessionName(home, grant.agent),
  reason: ruleTitle(grant.rule),
})

export function openRequests(home: string): ApprovalRequest[] {
  return new ApprovalRequests(home).unanswered().map((request) => describeRequest(home, request))
}

/** These use files only, and run in the host or command itself: an answer never waits for the monitor. */
export function approvalHandlers(env: Environment): Handlers<MethodsOf<'approvals' | 'grants'>> {
  const home = dataFolder(env)
  const requests = new ApprovalRequests(home)

  function openRequest(id: string): StoredRequest {
    const request = requests.all().find((stored) => stored.id === id)
    if (!request)
      throw new UserError(
        `No open request has the id ${printable(id)}. It may have been answered, or have expired.`,
      )
    if (request.answer === null) return request
    const answer = request.answer === 'denied' ? 'denied' : 'approved'
    throw new UserError(`Request ${id} has already been ${answer}.`)
  }

  function close(request: StoredRequest, answer: ApprovalScope | 'denied', origin: ActionOrigin) {
    requests.save({ ...request, answer, command: '', expiresAt: Date.now() + REQUEST_LIFE_MS })
    recordAnswer(home, request, answer, origin)
  }

  /** Gives the open requests that the grants then cover, this one among them. */
  function grantFor(request: StoredRequest, scope: Grant['scope']): StoredRequest[] {
    if (!request.concerns.every(isGrantable))
      throw new UserError(
        'This call is too large for a grant to describe. Approve it once instead.',
      )
    if (!scopesOf(request).includes(scope))
      throw new UserError(`Perch does not know this call’s ${scope}. Approve it once instead.`)
    const grants = loadGrants(home)
    const createdAt = Date.now()
    for (const concern of request.concerns) {
      const alike = grants.filter((grant) => grant.scope === scope)
      if (ungranted({ ...request, concerns: [concern] }, alike).length === 0) continue
      grants.push({
        id: newApprovalId(),
        scope,
        agent: scope === 'session' ? request.agent : null,
        project: request.project,
        rule: concern.rule,
        subject: concern.subject,
        createdAt,
        expiresAt: scope === 'session' ? createdAt + SESSION_GRANT_LIFE_MS : null,
      })
    }
    saveGrants(home, grants)
    return requests.all().filter((open) => !open.answer && ungranted(open, grants).length === 0)
  }

  return {
    'approvals.list': () => openRequests(home),

    'approvals.approve': ({ id, for: scope }, origin) =>
      requests.whileLocked(() => {
        const request = openRequest(id)
        const before = describeRequest(home, request)
        const approved = scope === 'once' ? [request] : grantFor(request, scope)
        for (const each of approved) close(each, scope, origin)
        return before
      }),

    'approvals.deny': ({ id }, origin) =>
      requests.whileLocked(() => {
        const request = openRequest(id)
        const before = describeRequest(home, request)
        close(request, 'denied', origin)
        return before
      }),

    'grants.list': () => loadGrants(home).map((grant) => describeGrant(home, grant)),

    'grants.revoke': ({ id }, origin) =>
      requests.whileLocked(() => {
        const grants = loadGrants(home)
        const grant = grants.find((stored) => stored.id === id)
        if (!grant) throw new UserError(`No grant has the id ${printable(id)}.`)
        saveGrants(
          home,
          grants.filter((stored) => stored !== grant),
        )
        recordAction(home, { type: 'revoke-grant', origin, subject: grant })
        return describeGrant(home, grant)
      }),
  }
}
