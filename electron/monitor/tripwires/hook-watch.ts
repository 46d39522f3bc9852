import { accessSync, constants } from 'node:fs'
import { TOOL_NAMES } from '#shared/guard/agent-tools'
import { ownHooksIn } from '../../guard/install/hook-integrity'
import { presentInstalls, type Install } from '../../guard/install/installer'
import { launcherPath } from '../../guard/install/launcher-path'
import { offSwitches } from '../../guard/install/off-switches'
import { whyAgentIgnores } from '../../guard/install/settings-file'
import { quietly } from '../../guard/state/files'
import { readStart } from '../../guard/world'
import type { Workspace } from '../workspace'
import { raiseIntegrityEvent } from './integrity-event'

/** By file, what was last found in order. Parsing it again every second would be most of an idle monitor's work. */
const soundSettings = new Map<string, string>()

function faultsOf({ tool, file, project }: Install, { env, store }: Workspace): string[] {
  const text = readStart(file) ?? ''
  const key = `${tool} ${launcherPath(env)} ${text}`
  const wasSound = soundSettings.get(file) === key
  if (!wasSound && !ownHooksIn(tool, env, text))
    return [`The hook for ${TOOL_NAMES[tool]} is missing or altered in ${file}`]
  const canRun = quietly(() => (accessSync(launcherPath(env), constants.X_OK), true))
  if (!canRun) return [`The launcher ${launcherPath(env)} is missing or cannot be run`]
  const ignored = wasSound ? null : whyAgentIgnores(tool, file, text)
  if (!ignored) soundSettings.set(file, key)
  return [
    ...(ignored ? [ignored] : []),
    ...offSwitches(tool, env, project === null ? store.agents.recentProjects(tool) : [project]),
  ]
}

/** Each fault in words, with the settings file that it concerns. */
function findFaults(workspace: Workspace): Map<string, string> {
  const installs = presentInstalls(workspace.env)
  return new Map(
    installs.flatMap((install) =>
      faultsOf(install, workspace).map((fault) => [fault, install.file] as const),
    ),
  )
}

/** Raises one event each time an installed hook stops being called. True when anything changed. */
export function checkHooks(workspace: Workspace): boolean {
  const { store } = workspace
  const known = store.watchedFiles.hookFaults()
  const found = findFaults(workspace)
  if (found.size === known.length && known.every((fault) => found.has(fault))) return false
  store.sql.write(() => {
    // Looked at again, since `perch uninstall` or another process may have come between.
    const faults = findFaults(workspace)
    for (const fault of known) if (!faults.has(fault)) store.watchedFiles.setHookFault(fault, false)
    for (const [detail, file] of faults) {
      if (store.watchedFiles.setHookFault(detail, true))
        raiseIntegrityEvent(store, file, { rule: 'hook_missing', severity: 'critical', detail })
    }
  })
  return true
}
