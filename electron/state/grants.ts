import { join } from 'node:path'
import type { Grant } from '#shared/features/approvals/api'
import type { Concern } from '#shared/guard/event'
import { UserError } from '#shared/util/errors'
import { isRecord, nonEmptyString } from '#shared/util/records'
import { readRecord } from '../platform/record-file'
import { isMissing } from '../platform/regular-file'
import { writeStateFile } from '../platform/state-file'

export type StoredGrant = Omit<Grant, 'agentName' | 'reason'>

const grantsPath = (home: string) => join(home, 'grants.json')

function readGrant(value: unknown): StoredGrant | null {
  if (!isRecord(value)) return null
  const { id, scope, rule, subject, createdAt, expiresAt } = value
  const [agent, project] = [nonEmptyString(value.agent), nonEmptyString(value.project)]
  if (typeof id !== 'string' || typeof rule !== 'string' || typeof subject !== 'string') return null
  if (typeof createdAt !== 'number' || (expiresAt !== null && typeof expiresAt !== 'number'))
    return null
  const hasHolder = (scope === 'session' && agent) || (scope === 'project' && project)
  return hasHolder ? { id, scope, agent, project, rule, subject, createdAt, expiresAt } : null
}

/** The grants that still hold. A damaged file throws, and is left as it is. */
export function loadGrants(home: string): StoredGrant[] {
  const path = grantsPath(home)
  if (isMissing(path)) return []
  const { version, grants } = readRecord(path) ?? {}
  if (typeof version === 'number' && version > 1)
    throw new UserError(`${path} was written by a newer Perch. Upgrade Perch to use it.`)
  const read = version === 1 && Array.isArray(grants) ? grants.map(readGrant) : [null]
  if (!read.every((grant) => grant !== null))
    throw new UserError(`Cannot read ${path}, so no grant holds. Repair or delete the file.`)
  return read.filter(({ expiresAt }) => expiresAt === null || expiresAt > Date.now())
}

/** Call it under the requests' lock. */
export function saveGrants(home: string, grants: StoredGrant[]): void {
  const state = { version: 1, grants }
  writeStateFile(grantsPath(home), state)
}

interface Question {
  agent: string | null
  project: string | null
  concerns: Concern[]
}

/** The concerns that no grant covers. */
export function ungranted(
  { agent, project, concerns }: Question,
  grants: StoredGrant[],
): Concern[] {
  const held = grants.filter((grant) =>
    grant.scope === 'session' ? grant.agent === agent : grant.project === project,
  )
  return concerns.filter(
    ({ rule, subject }) => !held.some((grant) => grant.rule === rule && grant.subject === subject),
  )
}
