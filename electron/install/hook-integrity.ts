import type { AgentKind } from '#shared/agents/kinds'
import { fieldAt } from '#shared/util/records'
import type { Environment } from '../platform/places'
import { ignoreErrors } from '../platform/errors'
import { hookGroups, missingEvents, perchHooksIn } from './hook-entries'
import { valueAt } from './json-edit'
import { LAUNCHER_NAME, launcherPath } from './launcher-path'
import { whyAgentIgnores } from './settings-file'

/** The setting in this content that keeps the guard from being called, if any. */
function offSwitchIn(settings: unknown): string | null {
  const disabled = fieldAt(settings, 'hooksConfig', 'disabled')
  if (fieldAt(settings, 'disableAllHooks') === true) return 'disableAllHooks'
  if (fieldAt(settings, 'allowManagedHooksOnly') === true) return 'allowManagedHooksOnly'
  if (fieldAt(settings, 'hooksConfig', 'enabled') === false) return 'hooksConfig.enabled'
  return Array.isArray(disabled) && disabled.join().includes(LAUNCHER_NAME)
    ? 'hooksConfig.disabled'
    : null
}

/** The monitor asks every second, so a text that cannot hold a switch is not parsed. */
export function offSwitchInText(text: string): string | null {
  if (!/disableAllHooks|allowManagedHooksOnly|hooksConfig|\\u/.test(text)) return null
  return ignoreErrors(() => offSwitchIn(valueAt(text, []))) ?? null
}

export const isSwitchedOff = (text: string) => offSwitchInText(text) !== null

/** Whether every one of Perch's entries is there as Perch wrote it. */
export function ownHooksIn(tool: AgentKind, env: Environment, text: string): boolean {
  const found = ignoreErrors(() => perchHooksIn(text)) ?? []
  return missingEvents(found, hookGroups(tool, launcherPath(env))).length === 0
}

/** Codex's own settings say whether hooks run, and which of them it trusts. */
function weakensCodexConfig(before: string, after: string): boolean {
  const switches = (text: string) =>
    text.match(
      /hooks\s*=\s*false|trusted_hash.*\s+enabled\s*=\s*false|\[hooks\.state.*\s+enabled\s*=\s*false/g,
    )?.length ?? 0
  const trust: string[] = before.match(/^.*(?:\[hooks\.state|trusted_hash).*$/gm) ?? []
  return switches(after) > switches(before) || trust.some((line) => !after.includes(line))
}

export function weakensHook(path: string, before: string, after: string): boolean {
  if (path.endsWith('.toml')) return weakensCodexConfig(before, after)
  if (isSwitchedOff(after) && !isSwitchedOff(before)) return true

  const tool = path.endsWith('hooks.json')
    ? 'codex'
    : before.includes('"BeforeTool"')
      ? 'gemini'
      : 'claude-code'
  // Codex trusts a hook by its position too.
  const entriesIn = (text: string) =>
    (ignoreErrors(() => perchHooksIn(text)) ?? []).map(({ event, group, content }) =>
      JSON.stringify([event, content, tool === 'codex' && group]),
    )
  const [had, has] = [entriesIn(before), entriesIn(after)]
  const stopsLoading =
    whyAgentIgnores(tool, path, after) !== null && whyAgentIgnores(tool, path, before) === null
  return had.length > 0 && (stopsLoading || had.some((entry) => !has.includes(entry)))
}
