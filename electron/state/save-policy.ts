import { existsSync, realpathSync } from 'node:fs'
import type { ActionOrigin } from '#shared/api/events'
import { policy as schema } from '#shared/features/policy/api'
import { DEFAULT_POLICY, type Policy } from '#shared/guard/policy'
import { UserError } from '#shared/util/errors'
import { absolutePath, dataFolder, type Environment } from '../platform/places'
import { StateFile } from '../platform/state-file'
import { whileLocked } from '../platform/change-lock'
import { ignoreErrors } from '../platform/errors'
import { recordAction } from './logs'
import { policyPath } from './policy-file'
import { maskerFor } from './app-masker'
import { isMasked } from '#shared/detection/masker'

/** The guard compares real paths, so a link to a project must not escape its list. */
export function projectFolder(typed: string, env: Environment): string {
  const path = absolutePath(typed, env)
  if (isMasked(path) && !existsSync(path))
    throw new UserError(
      'This project’s path holds a sensitive value, so Perch has kept only its mask. Enter the real path, or give it with --project.',
    )
  return ignoreErrors(() => realpathSync(path)) ?? path
}

function writePolicy(env: Environment, wanted: Policy, origin: ActionOrigin): Policy {
  const projects = wanted.projects.map((project) => ({
    ...project,
    folder: projectFolder(project.folder, env),
  }))
  const twice = projects.find(
    ({ folder }, at) => projects.findIndex((other) => other.folder === folder) < at,
  )
  if (twice) throw new UserError(`${twice.folder} has a list already.`)
  const policy = schema.parse({ ...wanted, projects })
  new StateFile(policyPath(dataFolder(env)), schema, DEFAULT_POLICY).write(policy)

  // The lists themselves stay out of every log.
  const outline = ({ mode, tools }: Policy['allowlist']) => ({ mode, tools: tools.length })
  const subject = {
    ...policy,
    allowlist: outline(policy.allowlist),
    projects: projects.map((project) => ({ ...project, ...outline(project) })),
  }
  recordAction(dataFolder(env), {
    type: 'policy',
    origin,
    subject: maskerFor(dataFolder(env), env).record(subject),
  })
  return policy
}

/** `wanted` is worked out under a lock, so that what it reads is not changed meanwhile. */
export function changePolicy(env: Environment, wanted: () => Policy, origin: ActionOrigin): Policy {
  return whileLocked(policyPath(dataFolder(env)), () => writePolicy(env, wanted(), origin))
}
