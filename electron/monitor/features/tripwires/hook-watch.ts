import { accessSync, constants } from 'node:fs'
import { AGENT_NAMES } from '#shared/agents/kinds'
import { hookFormatOf } from '#electron/install/hook-format'
import { presentInstalls, type Install } from '#electron/install/installer'
import { launcherPath } from '#electron/install/launcher-path'
import { offSwitches } from '#electron/install/off-switches'
import { whyAgentIgnores } from '#electron/install/settings-file'
import { ignoreErrors } from '#electron/platform/errors'
import { readStart } from '#electron/platform/read-start'
import type { Workspace } from '#electron/monitor/workspace'
import { raiseIntegrityEvent } from '#electron/monitor/ingest/monitor-events'
import { watchedFiles } from './watched-files'

/** By file, what was last found in order. Parsing it again every second would be most of an idle monitor's work. */
const soundSettings = new Map<string, string>()

function faultsOf({ tool, file, project }: Install, { env, store }: Workspace): string[] {
  const text = readStart(file) ?? ''
  const key = `${tool} ${launcherPath(env)} ${text}`
  const wasSound = soundSettings.get(file) === key
  if (!wasSound && ignoreErrors(() => hookFormatOf(tool, env).examine(text).missing.length) !== 0)
    return [`The hook for ${AGENT_NAMES[tool]} is missing or altered in ${file}`]
  const canRun = ignoreErrors(() => (accessSync(launcherPath(env), constants.X_OK), true))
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
  const known = watchedFiles(store).hookFaults()
  const found = findFaults(workspace)
  if (found.size === known.length && known.every((fault) => found.has(fault))) return false
  store.sql.write(() => {
    // Looked at again, since `perch uninstall` or another process may have come between.
    const faults = findFaults(workspace)
    for (const fault of known)
      if (!faults.has(fault)) watchedFiles(store).setHookFault(fault, false)
    for (const [detail, file] of faults) {
      if (watchedFiles(store).setHookFault(detail, true))
        raiseIntegrityEvent(store, file, { rule: 'hook_missing', severity: 'critical', detail })
    }
  })
  return true
}
