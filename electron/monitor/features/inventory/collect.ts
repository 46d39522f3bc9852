// Only reads files. Nothing that is found here is ever started.
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { AGENTS, hookOwner, INSTALLABLE_KINDS, type AgentKind } from '#shared/agents/kinds'
import { projectSections, steeringEntries, type SteeringEntry } from '#shared/agents/steering'
import type { InventoryItem } from '#shared/features/inventory/api'
import { describeFileError, UserError } from '#shared/util/errors'
import { fieldAt } from '#shared/util/records'
import { parseSettings } from '#electron/install/parse-settings'
import {
  filesAt,
  FOLDER_KINDS,
  manifestOf,
  nameIn,
  PLUGIN_PARTS,
  pluginName,
  pluginsAt,
  type FolderList,
} from '#electron/install/steering-files'
import { locationsOf } from '#electron/platform/agent-locations'
import type { Environment } from '#electron/platform/places'
import { readStart, readTextStart } from '#electron/platform/read-start'
import { everyForm } from '#electron/install/hook-entries'
import { isOwnModule } from '#electron/install/hook-format'
import { launcherPath } from '#electron/install/launcher-path'

type Origin = Pick<InventoryItem, 'agent' | 'project' | 'plugin'>

export interface Found extends Origin, Pick<InventoryItem, 'kind' | 'name' | 'file'> {
  /** For an entry of a settings file. Any other item is its whole file. */
  entry?: SteeringEntry
}

const TEXT_LISTS = [
  'skills',
  'commands',
  'subagents',
  'instructions',
] as const satisfies FolderList[]

const GUARD: SteeringEntry = { kind: 'hook', name: 'Perch’s guard', definition: null }
const MODULE = /\.[cm]?[jt]s$/

const isItem = (list: FolderList, root: string, file: string) =>
  list === 'skills' ? basename(file) === 'SKILL.md' : file === root || /\.(?:mdc?|toml)$/.test(file)

export class Collector {
  readonly found: Found[] = []
  readonly problems = new Set<string>()

  private readonly ownCommands: Set<unknown>

  constructor(private readonly env: Environment) {
    const entries = INSTALLABLE_KINDS.flatMap((kind) => everyForm(kind, launcherPath(env))).flatMap(
      (groups) => steeringEntries({ hooks: { all: Object.values(groups) } }, []),
    )
    this.ownCommands = new Set(entries.map(({ command }) => command))
  }

  add(agent: AgentKind, project: string | null): void {
    const places = locationsOf(agent, this.env, project)
    const origin = { agent, project, plugin: null }
    const hookFiles = places.hookFolders
      .flatMap(filesAt)
      .filter((file) => MODULE.test(file) || file.endsWith('.json'))
    // An agent that is installed with another lists only what is its own.
    const settings = hookOwner(agent) === agent ? places.settings : []
    for (const file of new Set([...settings, ...places.mcp, ...hookFiles]))
      this.addSettings(origin, file)
    for (const list of TEXT_LISTS)
      for (const root of places[list]) this.addFiles(origin, list, root)
    for (const folder of places.plugins.flatMap(pluginsAt)) this.addPlugin(origin, folder)
  }

  private addPlugin(around: Origin, folder: string): void {
    const plugin = pluginName(folder)
    // The settings name an enabled plugin too, with its marketplace.
    const isListed = this.found.some(
      ({ agent, kind, name }) =>
        agent === around.agent && kind === 'plugin' && name.split('@')[0] === plugin,
    )
    if (!isListed)
      this.found.push({ ...around, kind: 'plugin', name: plugin, file: manifestOf(folder)! })
    const origin = { ...around, plugin }
    for (const part of PLUGIN_PARTS.settings) this.addSettings(origin, join(folder, part))
    for (const list of TEXT_LISTS)
      for (const part of PLUGIN_PARTS[list]) this.addFiles(origin, list, join(folder, part))
  }

  private addFiles(origin: Origin, list: FolderList, root: string): void {
    for (const file of filesAt(root).filter((path) => isItem(list, root, path)))
      this.found.push({ ...origin, kind: FOLDER_KINDS[list], name: nameIn(list, root, file), file })
  }

  private addModule(origin: Origin, file: string): void {
    const isOwn = isOwnModule(origin.agent, this.env, readStart(file))
    const item = isOwn
      ? { kind: GUARD.kind, name: GUARD.name, entry: GUARD }
      : { kind: 'plugin' as const, name: basename(file) }
    this.found.push({ ...origin, file, ...item })
  }

  private addSettings(origin: Origin, file: string): void {
    if (!existsSync(file)) return
    if (MODULE.test(file)) return this.addModule(origin, file)
    try {
      const parsed = parseSettings(file, readTextStart(file) ?? '')
      // A plugin may list its servers without the key around them.
      const isBare = basename(file) === '.mcp.json' && fieldAt(parsed, 'mcpServers') === undefined
      const content = isBare ? { mcpServers: parsed } : parsed
      this.addEntries(origin, file, content)
      for (const [project, section] of projectSections(content))
        this.addEntries({ ...origin, project }, file, section)
    } catch (error) {
      // A parser's message can quote the file.
      const cause =
        error instanceof UserError ? describeFileError(error) : 'its syntax is not valid'
      this.problems.add(`Cannot read ${file}: ${cause}.`)
    }
  }

  private addEntries(origin: Origin, file: string, content: unknown): void {
    const entries = steeringEntries(content, AGENTS[origin.agent].settings.loosenings)
    const isOwn = ({ command }: SteeringEntry) => this.ownCommands.has(command)
    for (const entry of [
      ...(entries.some(isOwn) ? [GUARD] : []),
      ...entries.filter((one) => !isOwn(one)),
    ])
      this.found.push({ ...origin, kind: entry.kind, name: entry.name, file, entry })
    // A key that belongs to no entry is still worth a flag.
    const env = fieldAt(content, 'env')
    if (env)
      this.found.push({
        ...origin,
        kind: 'setting',
        name: 'env',
        file,
        entry: { kind: 'setting', name: 'env', definition: env },
      })
  }
}
