// The two kinds of file that hold Perch's hook: an agent's list of hooks, and a module that is all Perch's.
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import type { HookList, InstalledHook } from '#shared/agents/profile'
import { UserError } from '#shared/util/errors'
import type { Environment } from '../platform/places'
import {
  groupsLike,
  hookGroups,
  isIntact,
  missingEvents,
  perchHooksIn,
  withHooks,
  withoutHooks,
} from './hook-entries'
import { isPerchModule } from './hook-integrity'
import { append, valueAt } from './json-edit'
import { launcherPath } from './launcher-path'
import { moduleScript } from './launcher-script'
import { EMPTY, orEmpty } from './settings-file'

/** A text is null for a file that does not exist. */
export interface HookFormat {
  has(text: string | null): boolean
  isPortable(text: string | null): boolean
  add(text: string | null, isPortable: boolean): string
  /** `original` is the file from before Perch. */
  remove(text: string, original: string | null): string | null
  /** The events that have no hook as Perch wrote it, and the entries that are. */
  examine(text: string | null): { missing: string[]; intact: InstalledHook[] }
}

function listFormat(kind: AgentKind, { header = {} }: HookList, launcher: string): HookFormat {
  const found = (text: string | null) => perchHooksIn(orEmpty(text))
  const withHeader = (text: string) =>
    Object.entries(header).reduce(
      (edited, [key, value]) =>
        valueAt(edited, [key]) === undefined ? append(edited, [], value, key) : edited,
      text,
    )
  return {
    has: (text) => found(text).length > 0,
    isPortable: (text) =>
      found(text).some(({ content }) => JSON.stringify(content).includes('PERCH_HOME')),
    add: (text, isPortable) =>
      withHooks(withHeader(orEmpty(text)), hookGroups(kind, isPortable ? null : launcher)),
    remove: (text, original) => withoutHooks(text, original ?? EMPTY),
    examine(text) {
      const hooks = found(text)
      const groups = groupsLike(hooks, kind, launcher)
      return {
        missing: missingEvents(hooks, groups),
        intact: hooks.filter((hook) => isIntact(hook, groups)),
      }
    },
  }
}

function moduleFormat(kind: AgentKind, module: string, launcher: string): HookFormat {
  const script = (isPortable: boolean) => moduleScript(kind, module, isPortable ? null : launcher)
  const isPortable = (text: string | null) => text?.includes('const LAUNCHER = ""') ?? false
  return {
    has: (text) => isPerchModule(text ?? ''),
    isPortable,
    add(text, asPortable) {
      if (text?.trim() && !isPerchModule(text))
        throw new UserError('it is a module that Perch did not write')
      return script(asPortable)
    },
    remove: () => null,
    examine: (text) => ({
      // Git may have changed the line endings of a portable one.
      missing:
        text?.replaceAll('\r\n', '\n') === script(isPortable(text))
          ? []
          : Object.keys(AGENTS[kind].hook.events),
      intact: [],
    }),
  }
}

export function hookFormatOf(kind: AgentKind, env: Environment): HookFormat {
  const { hookFormat } = AGENTS[kind].settings
  return typeof hookFormat === 'string'
    ? moduleFormat(kind, hookFormat, launcherPath(env))
    : listFormat(kind, hookFormat, launcherPath(env))
}

export const isOwnModule = (kind: AgentKind, env: Environment, text: string | null) =>
  typeof AGENTS[kind].settings.hookFormat === 'string' &&
  hookFormatOf(kind, env).examine(text).missing.length === 0
