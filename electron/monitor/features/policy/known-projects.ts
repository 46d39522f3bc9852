import { AGENT_KINDS } from '#shared/agents/kinds'
import { presentInstalls } from '#electron/install/installer'
import { ignoreErrors } from '#electron/platform/errors'
import { loadRepositoryPolicies } from '#electron/state/repository-policy'
import { loadRiskPolicy } from '#electron/state/risk-policy-file'
import type { Workspace } from '#electron/monitor/workspace'

/** Where guarded agents have lately worked, and the folders that the user has set something for. */
export function knownFolders({ env, folder: home, store }: Workspace) {
  const policy = ignoreErrors(() => loadRiskPolicy(home))
  const folders = new Set([
    ...AGENT_KINDS.flatMap((kind) => store.agents.recentProjects(kind)),
    ...[...presentInstalls(env), ...(policy?.rules ?? [])].flatMap(({ project }) => project ?? []),
    ...(policy?.projects ?? []).map(({ folder }) => folder),
  ])
  return [...folders].sort()
}

export const knownProjects = (workspace: Workspace) =>
  knownFolders(workspace).map((folder) => ({ folder, policies: loadRepositoryPolicies(folder) }))
