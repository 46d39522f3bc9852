import { join } from 'node:path'
import type { AgentKind } from '#shared/agents/kinds'
import type { Environment } from '../platform/places'
import { claudeManagedSettings } from '../platform/platform'
import { ignoreErrors } from '../platform/errors'
import { offSwitchInText } from './hook-integrity'

import { readSettings } from './settings-file'
import { hookFile } from './settings-places'
import { isMissing } from '../platform/regular-file'

/** Looks in the user's settings and in those of `projects`. Codex's switches are in its TOML file. */
export function offSwitches(tool: AgentKind, env: Environment, projects: string[]): string[] {
  if (tool === 'codex') return []
  const files = [null, ...projects].map((project) => hookFile(tool, env, project))
  if (tool === 'claude-code')
    files.push(
      claudeManagedSettings(),
      ...projects.map((project) => join(project, '.claude', 'settings.json')),
    )
  return [...new Set(files)].flatMap((file) => {
    const name = ignoreErrors(() =>
      isMissing(file) ? null : offSwitchInText(readSettings(file) ?? ''),
    )
    return name ? [`"${name}" in ${file} switches the hook off.`] : []
  })
}
