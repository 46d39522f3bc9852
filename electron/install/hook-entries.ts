import { AGENTS, isAgentKind, type AgentKind } from '#shared/agents/kinds'
import type { InstalledHook } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { builtin } from '../platform/builtin'
import { ignoreErrors } from '../platform/errors'
import { PLATFORM } from '../platform/platform'
import { hookCommand, portableCommand } from './hook-command'
import { append, remove, valueAt } from './json-edit'
import { LAUNCHER_NAME } from './launcher-path'

const TIMEOUT_SECONDS = 30
/** The user is waiting for the agent to exit. */
const END_TIMEOUT_SECONDS = 3

/** By event: an entry, or a group that holds one. */
export type HookGroups = Record<string, object>

/** What Perch registers. With no launcher, the entries are portable. There are none for a module. */
export function hookGroups(
  kind: AgentKind,
  launcher: string | null,
  platform = PLATFORM,
  isLenient = false,
): HookGroups {
  const {
    hook,
    settings: { hookFormat },
  } = AGENTS[kind]
  if (typeof hookFormat === 'string') return {}
  const entries = Object.entries(hook.events).map(([event, phase]): [string, object] => {
    const command =
      launcher === null
        ? portableCommand(kind, event, platform)
        : hookCommand(kind, event, launcher, platform, isLenient)
    const timeoutSeconds = phase === 'end' ? END_TIMEOUT_SECONDS : TIMEOUT_SECONDS
    const entry = hookFormat.entry({ command, phase, timeoutSeconds, platform })
    return [event, hookFormat.isFlat ? entry : { hooks: [entry] }]
  })
  return Object.fromEntries(entries)
}

/** All that Perch has ever written. */
export const everyForm = (kind: AgentKind, launcher: string) => [
  hookGroups(kind, launcher),
  hookGroups(kind, launcher, PLATFORM, true),
  ...(ignoreErrors(() => [hookGroups(kind, null)]) ?? []),
]

/** The form that most of these entries have. */
export function groupsLike(found: FoundHook[], kind: AgentKind, launcher: string): HookGroups {
  const forms = everyForm(kind, launcher)
  const missing = forms.map((groups) => missingEvents(found, groups).length)
  return forms[missing.indexOf(Math.min(...missing))]!
}

export interface FoundHook extends InstalledHook {
  /** The agent that its command names. */
  kind: AgentKind | null
  isAlone: boolean
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
const OUR_COMMAND = new RegExp(
  String.raw`[/\\]bin[/\\]${LAUNCHER_NAME}(?:\.cmd)?['"]?\)? (\w[\w-]*|$)`,
)

export function perchHooksIn(text: string): FoundHook[] {
  const hooks = valueAt(text, ['hooks'])
  return Object.entries(isRecord(hooks) ? hooks : {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((content, group) => {
      const list = isRecord(content) && 'hooks' in content ? listOf(content.hooks) : [content]
      return list.flatMap((hook, index) => {
        const name = isRecord(hook) ? OUR_COMMAND.exec(String(hook.command))?.[1] : undefined
        if (name === undefined) return []
        const kind = isAgentKind(name) ? name : null
        return [{ kind, event, group, index, content, isAlone: list.length === 1 }]
      })
    }),
  )
}

// The parser's objects have no prototype, which a strict comparison would count as a difference.
export const isIntact = (found: FoundHook, groups: HookGroups) =>
  builtin('util').isDeepStrictEqual(structuredClone(found.content), groups[found.event])

/** The events that have no entry as Perch wrote it. */
export function missingEvents(found: FoundHook[], groups: HookGroups): string[] {
  return Object.keys(groups).filter(
    (event) => !found.some((hook) => hook.event === event && isIntact(hook, groups)),
  )
}

function removeHooks(text: string, found: FoundHook[]): string {
  return found.reduceRight(
    (edited, { event, group, index, isAlone }) =>
      remove(edited, isAlone ? ['hooks', event, group] : ['hooks', event, group, 'hooks', index]),
    text,
  )
}

export function withHooks(original: string, groups: HookGroups): string {
  const hooks = valueAt(original, ['hooks'])
  if (hooks === undefined) {
    return append(
      original,
      [],
      Object.fromEntries(Object.entries(groups).map(([event, group]) => [event, [group]])),
      'hooks',
    )
  }
  if (!isRecord(hooks)) throw new UserError('its "hooks" is not an object')

  const found = perchHooksIn(original)
  const keeper = (event: string) =>
    found.find((hook) => hook.event === event && isIntact(hook, groups))
  let text = removeHooks(
    original,
    found.filter((hook) => hook !== keeper(hook.event)),
  )
  for (const [event, group] of Object.entries(groups)) {
    if (keeper(event)) continue
    if (hooks[event] === undefined) text = append(text, ['hooks'], [group], event)
    else if (Array.isArray(hooks[event])) text = append(text, ['hooks', event], group)
    else throw new UserError(`its "hooks.${event}" is not a list`)
  }
  return text
}

/** Lists that end up empty go too, unless `original`, the file before Perch, had them. */
export function withoutHooks(current: string, original: string): string {
  const found = perchHooksIn(current)
  let text = removeHooks(current, found)
  const paths = [...new Set(found.map(({ event }) => event))].map((event) => ['hooks', event])
  for (const path of found.length > 0 ? [...paths, ['hooks']] : []) {
    const isEmpty = Object.keys(valueAt(text, path) ?? { missing: true }).length === 0
    if (isEmpty && valueAt(original, path) === undefined) text = remove(text, path)
  }
  return text
}
