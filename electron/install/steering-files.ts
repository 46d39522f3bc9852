// Which files in an agent's folders of skills, commands, subagents and plugins steer it.
import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { AGENT_KINDS, AGENTS } from '#shared/agents/kinds'
import type { Locations } from '#shared/agents/profile'
import { isInside } from '#shared/util/paths'
import { locationsOf } from '../platform/agent-locations'
import { ignoreErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import type { Environment } from '../platform/places'

export const FOLDER_KINDS = {
  skills: 'skill',
  commands: 'command',
  subagents: 'subagent',
  plugins: 'plugin',
  instructions: 'instructions',
} as const
export type FolderList = keyof typeof FOLDER_KINDS & keyof Locations
export const FOLDER_LISTS: FolderList[] = [
  'skills',
  'commands',
  'subagents',
  'plugins',
  'instructions',
]

const MANIFESTS = [
  '.claude-plugin/plugin.json',
  '.codex-plugin/plugin.json',
  'gemini-extension.json',
  'plugin.json',
]
/** Where a plugin keeps what it brings. */
export const PLUGIN_PARTS = {
  settings: [...MANIFESTS, '.mcp.json', 'hooks/hooks.json'],
  skills: ['skills'],
  commands: ['commands'],
  subagents: ['agents'],
  instructions: ['GEMINI.md'],
}

const MAX_DEPTH = 6
const MAX_FILES = 10_000
/** Agents and package managers write these themselves. */
const isSkipped = (name: string) => /^(?:\.|node_modules$|__pycache__$)/.test(name)
const statOf = (path: string) => ignoreErrors(() => statSync(path, { throwIfNoEntry: false }))

/** Skills are often linked into place, so links are followed. */
function walk(path: string, visit: (path: string, isFolder: boolean) => boolean, depth = 0): void {
  const stats = statOf(path)
  if (!stats || !visit(path, stats.isDirectory()) || !stats.isDirectory() || depth === MAX_DEPTH)
    return
  for (const name of ignoreErrors(() => namesIn(path)) ?? [])
    if (!isSkipped(name)) walk(join(path, name), visit, depth + 1)
}

/** The file itself, or those in the folder. */
export function filesAt(root: string): string[] {
  const files: string[] = []
  walk(root, (path, isFolder) => (isFolder ? files.length : files.push(path)) < MAX_FILES)
  return files
}

export const manifestOf = (plugin: string) =>
  MANIFESTS.map((name) => join(plugin, name)).find((path) => existsSync(path))

/** The folders of the plugins under this one, without the old versions that wait to be deleted. */
export function pluginsAt(root: string): string[] {
  const plugins: string[] = []
  walk(root, (path, isFolder) => {
    const isPlugin = isFolder && manifestOf(path) !== undefined
    if (isPlugin && !existsSync(join(path, '.orphaned_at'))) plugins.push(path)
    return !isPlugin
  })
  return plugins
}

export const pluginFiles = (plugin: string) =>
  Object.values(PLUGIN_PARTS)
    .flat()
    .flatMap((part) => filesAt(join(plugin, part)))

/** A plugin's folder is often named after its version. */
export const pluginName = (plugin: string) =>
  basename(
    /^(?:v?\d+\.\d|[\da-f]{7,}$|unknown$|local$)/.test(basename(plugin)) ? dirname(plugin) : plugin,
  )

/** A skill is named after its folder, and a command or subagent after its path. */
export function nameIn(list: FolderList, root: string, file: string): string {
  if (list === 'instructions') return basename(file)
  const names = relative(root, file).split(sep)
  if (list === 'skills' && names.length > 1)
    return basename(file) === 'SKILL.md' ? names.at(-2)! : names[0]!
  return names.join(':').replace(/\.\w+$/, '')
}

/** Which of an agent's lists this path is, for the user or for some project. */
export function listAt(root: string, env: Environment): FolderList | undefined {
  return FOLDER_LISTS.find((list) =>
    AGENT_KINDS.some(
      (kind) =>
        locationsOf(kind, env, null)[list].includes(root) ||
        AGENTS[kind].files.project[list].some((place) => root.endsWith(join(sep, place))),
    ),
  )
}

/** What a file under one of `roots` is, as in "skill deploy". */
export function describeFile(file: string, roots: string[], env: Environment) {
  const root = roots.find((one) => isInside(file, one) && listAt(one, env))
  const list = root && listAt(root, env)
  if (!list) return null
  const plugin = list === 'plugins' && pluginsAt(root).find((one) => isInside(file, one))
  const name = plugin
    ? pluginName(plugin)
    : list === 'plugins'
      ? relative(root, file).split(sep)[0]!
      : nameIn(list, root, file)
  return { kind: FOLDER_KINDS[list], name }
}
