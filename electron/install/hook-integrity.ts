import { extname } from 'node:path'
import { AGENT_PROFILES, AGENTS, type AgentKind } from '#shared/agents/kinds'
import type { OffSwitch } from '#shared/agents/profile'
import { settingAt } from '#shared/agents/settings-helpers'
import type { Environment } from '../platform/places'
import { ignoreErrors } from '../platform/errors'
import { groupsLike, missingEvents, perchHooksIn } from './hook-entries'
import { valueAt } from './json-edit'
import { LAUNCHER_NAME, launcherPath } from './launcher-path'
import { whyAgentIgnores } from './settings-file'

/** The setting in this text that keeps the guard from being called, if any. */
export function offSwitchInText(
  text: string,
  switches: OffSwitch[],
  parse = (json: string) => valueAt(json, []),
): OffSwitch | undefined {
  // The monitor asks every second, so a text that cannot hold a switch is not parsed.
  const mayHold = ({ setting }: OffSwitch) =>
    text.includes('\\u') || setting.split('.').every((key) => text.includes(key))
  if (!switches.some(mayHold)) return undefined
  const content = ignoreErrors(() => parse(text))
  return switches.find((one) => one.isOff(settingAt(content, one.setting), LAUNCHER_NAME))
}

/** By any agent's switches, since the path of a linked file does not tell whose it is. */
export function isSwitchedOff(text: string): boolean {
  const switches = AGENT_PROFILES.flatMap(({ settings }) => settings.offSwitches)
  return offSwitchInText(text, switches) !== undefined
}

const hooksIn = (text: string) => ignoreErrors(() => perchHooksIn(text)) ?? []

/** Whether every one of Perch's entries is there as Perch wrote it. */
export function ownHooksIn(kind: AgentKind, env: Environment, text: string): boolean {
  const found = hooksIn(text)
  return missingEvents(found, groupsLike(found, kind, launcherPath(env))).length === 0
}

export const isPerchModule = (text: string) =>
  text.includes("// Perch's guard, installed by `perch install`.")

function weakensTrust(path: string, before: string, after: string): boolean {
  return AGENT_PROFILES.some(
    ({ settings: { trust } }) =>
      trust !== null && extname(trust.file) === extname(path) && trust.isWeakened(before, after),
  )
}

function isLoaded(kind: AgentKind, text: string): boolean {
  return whyAgentIgnores(kind, '', text) === null
}

export function weakensHook(path: string, before: string, after: string): boolean {
  if (isPerchModule(before)) return after !== before
  if (weakensTrust(path, before, after)) return true
  if (isSwitchedOff(after) && !isSwitchedOff(before)) return true

  const remaining = hooksIn(after)
  return hooksIn(before).some(({ kind, event, group, content }) => {
    // Approval is given to a hook at its position.
    const mayMove = kind === null || AGENTS[kind].settings.trust === null
    const isKept = remaining.some(
      (hook) =>
        hook.event === event &&
        (mayMove || hook.group === group) &&
        JSON.stringify(hook.content) === JSON.stringify(content),
    )
    return !isKept || (kind !== null && isLoaded(kind, before) && !isLoaded(kind, after))
  })
}
