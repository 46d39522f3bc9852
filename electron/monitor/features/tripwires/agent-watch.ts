import { basename, dirname } from 'node:path'
import type { Workspace } from '#electron/monitor/workspace'
import { AGENT_FILES_LABEL } from '#shared/features/tripwires/api'
import { agentConfigFiles } from './agent-config-files'
import { acceptFiles } from './file-watch'
import { Registry } from './registry'

/** A watch of what steers agents that an earlier release made gets the places that this one knows. */
export async function extendAgentWatch(workspace: Workspace): Promise<void> {
  const registry = new Registry(workspace)
  const { watches } = registry.read()
  const watch = watches.find(({ label }) => label === AGENT_FILES_LABEL)
  if (!watch) return
  const projects = watch.paths.filter((path) => basename(path) === '.mcp.json').map(dirname)
  const wanted = agentConfigFiles(workspace.env, projects)
  // Under another home, the user's own places would be another's.
  if (!watch.paths.includes(wanted[0]!)) return
  const paths = [...new Set(wanted)].filter(
    (path) => !watches.some((one) => one.paths.includes(path)),
  )
  if (paths.length === 0) return
  await acceptFiles(workspace, watch.id, paths)
  registry.change('monitor', (tripwires, audit) => {
    const entry = tripwires.watches.find(({ id }) => id === watch.id)
    if (!entry) return
    entry.paths = [...new Set([...entry.paths, ...paths])]
    audit({ change: 'watch', id: watch.id, paths })
  })
}
