// Whether a hook would be called for a session, which a halt depends on.
import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { isMasked } from '#shared/detection/masker'
import { isInside } from '#shared/util/paths'
import { hookOwner, type AgentKind } from '#shared/agents/kinds'
import type { Environment } from '../platform/places'
import { readStart } from '../platform/read-start'
import { realPath } from '../platform/real-path'
import type { Session } from '../state/sessions'
import { presentInstalls } from './installer'
import { launcherPath } from './launcher-path'
import { offSwitches, settingsFilesOf } from './off-switches'

/** The installed command, or one that the user has written by hand. */
const RUNS_GUARD = /perch-hook|perch\S* hook /

/** `folder` is as a record has it. One that had to be masked could be any. */
export function isInProject(folder: string, project: string): boolean {
  return isMasked(folder) || (isAbsolute(folder) && isInside(realPath(folder), realPath(project)))
}

export const isCovered = ({ tool, through, project }: Session, env: Environment) =>
  isHooked(hookOwner(tool), project, env) ||
  (through !== undefined && isHooked(through, project, env))

function isHooked(tool: AgentKind, project: string | null, env: Environment): boolean {
  // Sessions without any launcher come from a hook that the user set up by hand, who knows where.
  if (!existsSync(launcherPath(env))) return !presentInstalls(env).some((one) => one.tool === tool)
  const projects = project === null ? [] : [project]
  const installed = presentInstalls(env).filter(
    (install) =>
      install.tool === tool &&
      (install.project === null || project === null || isInProject(project, install.project)),
  )
  const files = [...installed.map(({ file }) => file), ...settingsFilesOf(tool, env, projects)]
  return (
    files.some((file) => RUNS_GUARD.test(readStart(file) ?? '')) &&
    offSwitches(tool, env, projects).length === 0
  )
}
