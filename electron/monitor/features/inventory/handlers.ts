import { existsSync, statSync } from 'node:fs'
import { AGENT_KINDS } from '#shared/agents/kinds'
import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { InventoryItem } from '#shared/features/inventory/api'
import { whatItDoes } from '#shared/features/inventory/describe'
import { hashText } from '#shared/util/hash'
import type { Store } from '#electron/monitor/db/store'
import { pacer } from '#electron/monitor/pace'
import type { Workspace } from '#electron/monitor/workspace'
import { configFolder, locationsOf } from '#electron/platform/agent-locations'
import { logErrors } from '#electron/platform/errors'
import { absolutePath, homeFolder } from '#electron/platform/places'
import { maskerFor } from '#electron/state/app-masker'
import { knownFolders } from '../policy'
import { Collector, type Found } from './collect'
import { Flagger } from './flags'
import { lastUseFinder } from './last-used'

/** A file's times bound when an item came. The earliest bound is kept, since a settings file is saved often. */
function appearedAt({ sql }: Store, id: string, { file, entry }: Found): number {
  const known = sql.value<number>('SELECT appeared FROM inventory_times WHERE id = ?', id)
  if (known !== undefined) return known
  const { mtimeMs = Infinity, birthtimeMs } = statSync(file, { throwIfNoEntry: false }) ?? {}
  const time = Math.round(Math.min(Date.now(), (!entry && birthtimeMs) || mtimeMs))
  logErrors('note when an item appeared', () =>
    sql.run('INSERT OR IGNORE INTO inventory_times VALUES (?, ?)', id, time),
  )
  return time
}

function collect(workspace: Workspace, extra: string | undefined): Collector {
  const { env } = workspace
  const collector = new Collector(env)
  const projects = new Set([
    ...(extra ? [absolutePath(extra, env)] : []),
    ...knownFolders(workspace),
  ])
  projects.delete(homeFolder(env))
  for (const agent of AGENT_KINDS) {
    const isInstalled = [configFolder(agent, env), ...locationsOf(agent, env, null).mcp].some(
      (path) => existsSync(path),
    )
    for (const project of isInstalled ? [null, ...projects] : projects) {
      // An agent that has never run here is still steered by a project's own folder for it.
      const { settings, mcp } = locationsOf(agent, env, project)
      if (isInstalled || [...settings, ...mcp].some((path) => existsSync(path)))
        collector.add(agent, project)
    }
  }
  return collector
}

export function inventoryHandlers(workspace: Workspace): Handlers<MethodsOf<'inventory'>> {
  const { env, folder, store } = workspace
  return {
    async 'inventory.list'({ project: extra }) {
      const { found, problems } = collect(workspace, extra)
      const masker = maskerFor(folder, env)
      const flagger = new Flagger(env)
      const lastUseOf = lastUseFinder(store)
      const pace = pacer(undefined)
      const items = new Map<string, InventoryItem>()
      for (const item of found) {
        const { entry, agent, kind, ...names } = item
        const what = entry ? whatItDoes(entry) : null
        const id = hashText(
          JSON.stringify([agent, kind, names, kind === 'mcp' ? null : what]),
        ).toString(36)
        const flags = flagger.flagsOf(item)
        if (entry?.name === 'env' && flags.length === 0) continue
        items.set(id, {
          id,
          agent,
          kind,
          ...masker.record({ ...names, what, flags: [...(items.get(id)?.flags ?? []), ...flags] }),
          appearedAt: appearedAt(store, id, item),
          lastUsedAt: lastUseOf(item),
        })
        await pace()
      }
      return { items: [...items.values()], problems: masker.record([...problems]) }
    },
  }
}
