import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import { locationsOf } from '../platform/agent-locations'
import { ignoreErrors } from '../platform/errors'
import type { Environment } from '../platform/places'
import { PLATFORM } from '../platform/platform'
import { isMissing } from '../platform/regular-file'
import { offSwitchInText } from './hook-integrity'
import { readSettings } from './settings-file'

/** Looks in the user's settings, in those of `projects` and in the administrator's. */
export function offSwitches(kind: AgentKind, env: Environment, projects: string[]): string[] {
  const { files, settings } = AGENTS[kind]
  if (settings.offSwitches.length === 0) return []
  const paths = [null, ...projects].flatMap((project) => locationsOf(kind, env, project).settings)
  if (files.managedSettings) paths.push(files.managedSettings[PLATFORM])
  return [...new Set(paths)].flatMap((file) => {
    const name = ignoreErrors(() =>
      isMissing(file) ? null : offSwitchInText(readSettings(file) ?? '', settings.offSwitches),
    )
    return name ? [`"${name}" in ${file} switches the hook off.`] : []
  })
}
