import { createHash } from 'node:crypto'
import { basename, dirname, join } from 'node:path'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import type { InstalledHook } from '#shared/agents/profile'
import { configFolder } from '../platform/agent-locations'
import { ignoreErrors } from '../platform/errors'
import type { Environment } from '../platform/places'
import { parseSettings } from './parse-settings'
import { readSettings } from './settings-file'
import { realPath } from '../platform/real-path'

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex')

/** Why an agent that wants each hook approved would skip these. */
export function trustProblems(
  kind: AgentKind,
  env: Environment,
  hookFile: string,
  hooks: InstalledHook[],
): string[] {
  const {
    name,
    settings: { trust },
  } = AGENTS[kind]
  if (!trust) return []
  const path = join(configFolder(kind, env), trust.file)
  const config = ignoreErrors(() => parseSettings(path, readSettings(path)?.trimStart() ?? ''))
  if (!config)
    return [`${path} cannot be read, so Perch cannot tell whether ${name} trusts the hook.`]
  // The agent follows links to the file's folder before it notes the path.
  const hookFiles = [join(realPath(dirname(hookFile)), basename(hookFile)), hookFile]
  return trust.problems({ config, hookFiles, hooks, sha256 })
}
