import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { z } from 'zod'
import { CANARY_PLUGIN } from '#shared/agents/canary-plugin'
import { canaryPluginFolder } from '#electron/platform/agent-locations'
import { dataFolder, homeFolder, type Environment } from '#electron/platform/places'
import { StateFile } from '#electron/platform/state-file'

export interface Source {
  path: string
  label: string
  isDefault: boolean
  /** A folder of fullsend runs, where only `security/findings.jsonl` is worth a look. */
  holdsRuns?: boolean
  /** The guard's logs: every file is a log, and none of it is backlog. */
  isOwn?: boolean
}

const settings = z.looseObject({
  version: z.literal(1),
  sources: z.array(z.string()).default([]),
  removedDefaults: z.array(z.string()).default([]),
  /** Marks the throwaway folder of `perch demo`, which must never show real logs. */
  isDemo: z.boolean().optional(),
})
export type Settings = z.infer<typeof settings>

export function settingsFile(env: Environment): StateFile<Settings> {
  const initial: Settings = { version: 1, sources: [], removedDefaults: [] }
  return new StateFile(join(dataFolder(env), 'settings.json'), settings, initial)
}

export function defaultSources(env: Environment): Source[] {
  const temporary = env.TMPDIR || env.TEMP || tmpdir()
  const canary = (label: string, folder: string) => ({
    label,
    path: resolve(folder, 'leaks.jsonl'),
  })
  const pluginData = env[CANARY_PLUGIN.folderVariable]
  const places = [
    { label: 'fullsend runs', path: resolve(temporary, 'fullsend'), holdsRuns: true },
    { label: 'fullsend sandbox', path: '/sandbox/workspace/.security/findings.jsonl' },
    { label: 'fullsend sandbox (older)', path: '/tmp/workspace/.security/findings.jsonl' },
    canary('Canary plugin', canaryPluginFolder(env)),
    canary('Canary', join(homeFolder(env), '.sonomos')),
    ...(pluginData ? [canary(`Canary (${CANARY_PLUGIN.folderVariable})`, pluginData)] : []),
  ]
  return places.map((place) => ({ ...place, isDefault: true }))
}

export function listSources(
  env: Environment,
  { sources, removedDefaults, isDemo }: Settings,
): Source[] {
  const defaults = isDemo
    ? []
    : defaultSources(env).filter(({ path }) => !removedDefaults.includes(path))
  const added = sources.map((path) => ({ path, label: basename(path) || path, isDefault: false }))
  const all = [...defaults, ...added]
  return all.filter((source, at) => all.findIndex(({ path }) => path === source.path) === at)
}
