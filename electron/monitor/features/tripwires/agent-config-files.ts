import { basename, dirname } from 'node:path'
import { AGENT_KINDS, AGENT_PROFILES, AGENTS } from '#shared/agents/kinds'
import { isRecord } from '#shared/util/records'
import { withoutHooks } from '#electron/install/hook-entries'
import { isToml, parseSettings } from '#electron/install/parse-settings'
import { EMPTY, orEmpty } from '#electron/install/settings-file'
import {
  allOf,
  configFolder,
  isProjectSettings,
  locationsOf,
} from '#electron/platform/agent-locations'
import type { Environment } from '#electron/platform/places'

/** Every file and folder that steers an agent. Those that do not exist are watched for appearing. */
export function agentConfigFiles(env: Environment, projects: string[]): string[] {
  return [null, ...projects].flatMap((project) =>
    AGENT_KINDS.flatMap((kind) => allOf(locationsOf(kind, env, project))),
  )
}

/** An agent rewrites this on every start, so its other changes are not even history. */
export const isAgentStateFile = (path: string) =>
  AGENT_PROFILES.some(({ files }) => files.stateFiles.includes(basename(path)))

export function isAgentSettings(path: string, env: Environment): boolean {
  return (
    isAgentStateFile(path) ||
    AGENT_KINDS.some(
      (kind) =>
        isProjectSettings(kind, path) ||
        locationsOf(kind, env, null).settings.includes(path) ||
        // In the home, the user's folder is a project's folder too, wherever it has been moved.
        (dirname(path) === configFolder(kind, env) &&
          AGENTS[kind].files.project.settings.some((file) => basename(file) === basename(path))),
    )
  )
}

/** With sorted keys and without empty parts, so that only a change of meaning shows. */
export function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(canonical) : undefined
  if (!isRecord(value)) return value
  const entries = Object.keys(value)
    .sort()
    .map((key) => [key, canonical(value[key])])
    .filter(([, item]) => item !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/**
 * Hooks, MCP servers and off-switches, as text; empty if there are none. Perch's own hook is left
 * out, since it is checked on its own. Settings that cannot be parsed count whole.
 */
export function watchedSettings(path: string, text: string): string {
  try {
    const content = parseSettings(path, isToml(path) ? text : withoutHooks(orEmpty(text), EMPTY))
    const parts = AGENT_PROFILES.flatMap(({ settings }) =>
      Object.entries(settings.watchedPart(content)),
    )
    return JSON.stringify(canonical(Object.fromEntries(parts))) ?? ''
  } catch {
    return text
  }
}
