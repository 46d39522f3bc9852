import { fieldAt, isRecord } from '#shared/util/records'
import type { HookTrust, InstalledHook } from '../profile'

const snakeCase = (name: string) => name.replace(/\B[A-Z]/g, '_$&').toLowerCase()

/** What Codex hashes for a hook: compact JSON with sorted keys and its defaults filled in. */
function hashedDefinition({ event, content }: InstalledHook): string {
  const hook = fieldAt(content, 'hooks', 0)
  const { command, onFailure, timeout, type } = isRecord(hook) ? hook : {}
  return JSON.stringify({
    event_name: snakeCase(event),
    hooks: [{ async: false, command, onFailure, timeout, type }],
  })
}

/** The values set under [features] for hooks, by either of the feature's names. */
export const hookFeatures = (config: unknown) =>
  ['hooks', 'codex_hooks']
    .map((key) => fieldAt(config, 'features', key))
    .filter((value) => value !== undefined)

const countOffSwitches = (text: string) =>
  text.match(
    /hooks["']?\s*=\s*false|allow_managed_hooks_only\s*=\s*true|trusted_hash.*\s+enabled\s*=\s*false|\[hooks\.state.*\s+enabled\s*=\s*false/g,
  )?.length ?? 0

export const trust: HookTrust = {
  file: 'config.toml',

  problems({ config, hookFiles, hooks, sha256 }) {
    const recordOf = ({ event, group, index }: InstalledHook) =>
      hookFiles
        .map((file) =>
          fieldAt(config, 'hooks', 'state', `${file}:${snakeCase(event)}:${group}:${index}`),
        )
        .find(Boolean)
    const untrusted = hooks.filter(
      (hook) =>
        fieldAt(recordOf(hook), 'trusted_hash') !== `sha256:${sha256(hashedDefinition(hook))}`,
    )
    const disabled = hooks.filter((hook) => fieldAt(recordOf(hook), 'enabled') === false)
    const named = (some: InstalledHook[]) =>
      some.length === hooks.length ? '' : ` for ${some.map(({ event }) => event).join(', ')}`
    return [
      untrusted.length > 0 &&
        `The hook is not trusted yet${named(untrusted)}, so Codex skips it. Start Codex and approve it under /hooks.`,
      disabled.length > 0 &&
        `The hook is disabled${named(disabled)}. Enable it in Codex under /hooks.`,
    ].filter((problem) => problem !== false)
  },

  isWeakened(before, after) {
    const approvals: string[] = before.match(/^.*(?:\[hooks\.state|trusted_hash).*$/gm) ?? []
    return (
      countOffSwitches(after) > countOffSwitches(before) ||
      approvals.some((line) => !after.includes(line))
    )
  },
}
