import { basename, dirname, join } from 'node:path'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import type { OffSwitch } from '#shared/agents/profile'
import { matchesPattern } from '#shared/util/wildcards'
import { locationsOf, managedSettingsOf } from '../platform/agent-locations'
import { ignoreErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import type { Environment } from '../platform/places'
import { isMissing } from '../platform/regular-file'
import { offSwitchInText } from './hook-integrity'
import { LAUNCHER_NAME } from './launcher-path'
import { parseSettings } from './parse-settings'
import { readSettings } from './settings-file'

const effectOf = ({ effect = 'switches the hook off' }: OffSwitch) => effect

function filesNamedBy(path: string): string[] {
  if (!path.includes('*')) return [path]
  const names = ignoreErrors(() => namesIn(dirname(path))) ?? []
  return names
    .filter((name) => matchesPattern(basename(path), name))
    .map((name) => join(dirname(path), name))
}

/** The user's settings files, those of `projects`, and the administrator's. */
export function settingsFilesOf(kind: AgentKind, env: Environment, projects: string[]): string[] {
  const own = [null, ...projects].flatMap((project) => locationsOf(kind, env, project).settings)
  return [...new Set([...own, ...managedSettingsOf(kind, env).flatMap(filesNamedBy)])]
}

/** What in those files keeps the hook from working, in sentences for the user. */
export function offSwitches(kind: AgentKind, env: Environment, projects: string[]): string[] {
  return settingsFilesOf(kind, env, projects).flatMap((file) => {
    const parse = (text: string) => parseSettings(file, text.trimStart())
    const found = ignoreErrors(() =>
      isMissing(file)
        ? undefined
        : offSwitchInText(readSettings(file) ?? '', AGENTS[kind].settings.offSwitches, parse),
    )
    return found ? [`"${found.setting}" in ${file} ${effectOf(found)}.`] : []
  })
}

/** The same for the environment, which an agent that is started from here would get. */
export function offVariables(kind: AgentKind, env: Environment): string[] {
  return AGENTS[kind].settings.offSwitches
    .filter((one) => one.variable && one.isOff(env[one.variable], LAUNCHER_NAME))
    .map((one) => `The variable ${one.variable} ${effectOf(one)}.`)
}
