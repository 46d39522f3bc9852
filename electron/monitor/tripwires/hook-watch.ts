import { existsSync } from 'node:fs'
import { TOOL_NAMES } from '#shared/guard/agent-tools'
import { ownHooksIn } from '../../guard/install/hook-integrity'
import { recordedInstalls, type Install } from '../../guard/install/installer'
import { launcherPath } from '../../guard/install/launcher-path'
import { offSwitches } from '../../guard/install/off-switches'
import { readStart } from '../../guard/world'
import type { Environment } from '../../system/places'
import type { Workspace } from '../workspace'
import { raiseIntegrityEvent } from './integrity-event'

function faultOf({ tool, file, project }: Install, env: Environment): string | undefined {
  // A project that was deleted has no agent left to guard.
  if (project !== null && !existsSync(project)) return undefined
  if (!ownHooksIn(tool, env, readStart(file) ?? ''))
    return `The hook for ${TOOL_NAMES[tool]} is missing or altered in ${file}`
  if (!existsSync(launcherPath(env))) return `The launcher ${launcherPath(env)} is missing`
  return offSwitches(tool, env, project === null ? [] : [project])[0]
}

/** Raises one event each time an installed hook goes missing. True when anything changed. */
export function checkHooks({ store, env }: Workspace): boolean {
  const known = store.watchedFiles.hookFaults()
  const faults = new Map(
    recordedInstalls(env).map((install) => [install.file, faultOf(install, env)]),
  )
  const changed = [...new Set([...faults.keys(), ...known])].filter(
    (file) => known.includes(file) !== (faults.get(file) !== undefined),
  )
  if (changed.length === 0) return false
  store.sql.write(() => {
    // `perch uninstall` may have run since the list was read.
    const stillInstalled = recordedInstalls(env).map(({ file }) => file)
    for (const file of changed) {
      const detail = stillInstalled.includes(file) ? faults.get(file) : undefined
      const isNews = store.watchedFiles.setHookFault(file, detail !== undefined)
      if (isNews && detail)
        raiseIntegrityEvent(store, file, { rule: 'hook_missing', severity: 'critical', detail })
    }
  })
  return true
}
