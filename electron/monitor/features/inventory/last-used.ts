import { invocationKey } from '#shared/agents/invoked'
import type { Store } from '#electron/monitor/db/store'
import { isInProject } from '#electron/install/coverage'
import type { Found } from './collect'

const plain = (name: string) => name.replaceAll(/[\W_]+/g, '_')

/** When a guarded agent last used an item. Null if none has, as far as the records go. */
export function lastUseFinder({ sql, activity }: Store): (item: Found) => number | null {
  const uses = sql.rows<{ agent: string; kind: string; name: string; time: number }>(
    'SELECT * FROM last_used',
  )
  function timesOf({ agent, project, kind, name, plugin }: Found): number[] {
    const named = (wanted: string, fits: (used: string) => boolean) =>
      uses
        .filter((use) => use.agent === agent && use.kind === wanted && fits(use.name))
        .map(({ time }) => time)
    const names = plugin === null ? [name] : [name, `${plugin}:${name}`]
    const server = plain(plugin === null ? name : `plugin_${plugin}_${name}`)
    if (kind === 'mcp')
      return named('tool', (tool) =>
        [server, plain(name)].some((one) => plain(tool).startsWith(`mcp_${one}_`)),
      )
    if (kind === 'subagent') return named('subagent', (type) => names.includes(type))
    if (kind === 'skill' || kind === 'command')
      return named('invoked', (key) => names.map(invocationKey).includes(key))
    // The rest take effect in every session.
    return [...activity.lastHookCalls(agent)]
      .filter(([folder]) => project === null || isInProject(folder, project))
      .map(([, time]) => time)
  }
  return (item) => Math.max(0, ...timesOf(item)) || null
}
