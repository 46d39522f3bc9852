// What is remembered of a settings file, so that a change to it can be put into words.
import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { z } from 'zod'
import { AGENT_KINDS, AGENT_PROFILES } from '#shared/agents/kinds'
import { projectSections, steeringEntries } from '#shared/agents/steering'
import type { Masker } from '#shared/detection/masker'
import { KIND_WORDS } from '#shared/features/inventory/api'
import { whatItDoes } from '#shared/features/inventory/describe'
import { withoutHooks } from '#electron/install/hook-entries'
import { isToml, parseSettings } from '#electron/install/parse-settings'
import { EMPTY, orEmpty } from '#electron/install/settings-file'
import { ignoreErrors } from '#electron/platform/errors'
import { dataFolder, type Environment } from '#electron/platform/places'
import { isOwnModule } from '#electron/install/hook-format'
import { maskerFor } from '#electron/state/app-masker'
import { canonical, isAgentSettings, watchedSettings } from './agent-config-files'

const MAX_TOLD = 5

const entry = z.object({ label: z.string(), what: z.string().nullable(), digest: z.string() })
const steering = z.object({
  /** A digest of the hooks, servers and off-switches together. */
  whole: z.string().nullable(),
  /** Null if they are not known, as in what a release before 0.3.0 stored. */
  entries: z.array(entry).nullable(),
})
type Steering = z.infer<typeof steering>

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex')

export const hasEntries = (path: string, env: Environment) =>
  isAgentSettings(path, env) || /^(?:\.mcp|mcp|mcp-config)\.json$/.test(basename(path))

function entriesIn(path: string, text: string, masker: Masker): Steering['entries'] {
  const content = ignoreErrors(() =>
    parseSettings(path, isToml(path) ? text : withoutHooks(orEmpty(text), EMPTY)),
  )
  if (content === undefined) return null
  const loosenings = AGENT_PROFILES.flatMap(({ settings }) => settings.loosenings)
  return [content, ...projectSections(content).map(([, section]) => section)]
    .flatMap((section) => steeringEntries(section, loosenings))
    .map((found) => ({
      ...masker.record({
        label: `${KIND_WORDS[found.kind][0]} ${found.name}`,
        what: whatItDoes(found),
      }),
      digest: sha256(JSON.stringify([found.name, canonical(found.definition)])),
    }))
}

export function steeringOf(path: string, text: string, env: Environment): string {
  const masker = maskerFor(dataFolder(env), env)
  const whole = AGENT_KINDS.some((kind) => isOwnModule(kind, env, text))
    ? ''
    : watchedSettings(path, text)
  return JSON.stringify({
    whole: whole ? sha256(whole) : null,
    entries: entriesIn(path, text, masker),
  } satisfies Steering)
}

/** Older releases stored the one digest alone, and nothing for a file without hooks or servers. */
function readSteering(stored: string | null, exists: boolean): Steering {
  const current = steering.safeParse(stored && ignoreErrors((): unknown => JSON.parse(stored))).data
  return current ?? { whole: stored, entries: exists ? null : [] }
}

export const isOutdated = (stored: string | null) => !stored?.startsWith('{')

type Snapshot = { steering: string | null; digest: string | null }

/** What differs, in sentences. None if nothing that steers the agent does. */
export function steeringChanges(last: Snapshot, now: Snapshot): string[] {
  const before = readSteering(last.steering, last.digest !== null)
  const after = readSteering(now.steering, now.digest !== null)
  const [old, current] =
    before.entries && after.entries ? [before.entries, after.entries] : [[], []]
  const added = current.filter(({ digest }) => !old.some((other) => other.digest === digest))
  const gone = old.filter(({ digest }) => !current.some((other) => other.digest === digest))
  const changes = [
    ...added.map(({ label, what }) => {
      const isChanged = gone.some((other) => other.label === label)
      return `${isChanged ? 'Changed' : 'New'} ${label}${what ? `, which ${what}` : ''}`
    }),
    // Taking a loosened setting back needs nobody.
    ...gone
      .filter(
        ({ label }) =>
          before.whole !== after.whole && !added.some((other) => other.label === label),
      )
      .map(({ label }) => `Removed ${label}`),
  ]
  if (changes.length === 0)
    return before.whole === after.whole ? [] : ['Its hooks, MCP servers or off-switches differ']
  const told = [...new Set(changes)]
  return told.length > MAX_TOLD
    ? [...told.slice(0, MAX_TOLD), `And ${told.length - MAX_TOLD} more`]
    : told
}
