import { dirname, join, normalize, sep } from 'node:path'
import { CANARY_PLUGIN } from '#shared/agents/canary-plugin'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import type { Locations } from '#shared/agents/profile'
import { comparable } from '#shared/util/paths'
import { homeFolder, type Environment } from './places'
import { PLATFORM } from './platform'

/** The demo names a home of its own for the agents, so that it shows nothing of the user's. */
const surroundings = (env: Environment): [Environment, string] =>
  env.PERCH_AGENTS_HOME ? [{}, env.PERCH_AGENTS_HOME] : [env, homeFolder(env)]

export function configFolder(kind: AgentKind, env: Environment): string {
  return normalize(AGENTS[kind].files.folder(...surroundings(env)))
}

/** The folder that holds the folders of an agent's transcripts. */
export const transcriptsParent = (kind: AgentKind, env: Environment) =>
  AGENTS[kind].transcripts?.parent?.(...surroundings(env)) ?? configFolder(kind, env)

const userLocations = (kind: AgentKind, env: Environment) =>
  AGENTS[kind].files.user(configFolder(kind, env), ...surroundings(env))

export const userSettingsOf = (kind: AgentKind, env: Environment) =>
  userLocations(kind, env).settings.map(normalize)

/** Full paths to an agent's configuration in a project, or with null to the user's. */
export function locationsOf(
  kind: AgentKind,
  env: Environment,
  project: string | null,
): Required<Locations> {
  const {
    hookFile,
    settings,
    instructions,
    mcp,
    skills,
    commands,
    subagents,
    plugins,
    hookFolders = [],
  } = project === null ? userLocations(kind, env) : AGENTS[kind].files.project
  const full = (path: string) => join(project ?? '', path)
  return {
    hookFile: full(hookFile),
    settings: settings.map(full),
    instructions: instructions.map(full),
    mcp: mcp.map(full),
    skills: skills.map(full),
    commands: commands.map(full),
    subagents: subagents.map(full),
    plugins: plugins.map(full),
    hookFolders: hookFolders.map(full),
  }
}

export const allOf = ({ hookFile, ...lists }: Locations) => [
  ...new Set([hookFile, ...Object.values(lists).flat()]),
]

/** Whether the path is where the agent would look for settings if some folder above it were a project. */
export function isProjectSettings(kind: AgentKind, path: string): boolean {
  return AGENTS[kind].files.project.settings.some((file) =>
    comparable(path).endsWith(join(sep, file)),
  )
}

/** The settings files that an administrator controls. The last name of one can be `*.json`. */
export function managedSettingsOf(kind: AgentKind, env: Environment): string[] {
  const { files } = AGENTS[kind]
  const main = files.managedSettings?.[PLATFORM]
  return main
    ? [main, ...(files.moreManagedSettings?.(dirname(main), env) ?? [])].map(normalize)
    : []
}

export const canaryPluginFolder = (env: Environment) =>
  join(configFolder(CANARY_PLUGIN.agent, env), CANARY_PLUGIN.folder)
