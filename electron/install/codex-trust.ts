import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { parse } from 'smol-toml'
import { fieldAt, isRecord } from '#shared/util/records'
import { ignoreErrors } from '../platform/errors'
import type { FoundHook } from './hook-entries'
import { readSettings } from './settings-file'

const snakeCase = (name: string) => name.replace(/\B[A-Z]/g, '_$&').toLowerCase()

/** Codex's own hash of a hook: compact JSON with sorted keys and its defaults filled in. */
function trustHash({ event, content }: FoundHook): string {
  const hook = fieldAt(content, 'hooks', 0)
  const { command, onFailure, timeout, type } = isRecord(hook) ? hook : {}
  const definition = {
    event_name: snakeCase(event),
    hooks: [{ async: false, command, onFailure, timeout, type }],
  }
  return `sha256:${createHash('sha256').update(JSON.stringify(definition)).digest('hex')}`
}

export function codexProblems(configFolder: string, file: string, hooks: FoundHook[]): string[] {
  const path = join(configFolder, 'config.toml')
  const config = ignoreErrors(() => parse(readSettings(path)?.trimStart() ?? ''))
  if (!config)
    return [`${path} cannot be read, so Perch cannot tell whether Codex trusts the hook.`]
  if (['hooks', 'codex_hooks'].some((key) => fieldAt(config, 'features', key) === false)) {
    return [`All hooks are switched off under [features] in ${path}.`]
  }
  const stateOf = ({ event, group, index }: FoundHook) =>
    fieldAt(config, 'hooks', 'state', `${file}:${snakeCase(event)}:${group}:${index}`)
  const untrusted = hooks.filter(
    (hook) => fieldAt(stateOf(hook), 'trusted_hash') !== trustHash(hook),
  )
  const disabled = hooks.filter((hook) => fieldAt(stateOf(hook), 'enabled') === false)
  const named = (some: FoundHook[]) =>
    some.length === hooks.length ? '' : ` for ${some.map(({ event }) => event).join(', ')}`
  return [
    untrusted.length > 0 &&
      `The hook is not trusted yet${named(untrusted)}, so Codex skips it. Start Codex and approve it under /hooks.`,
    disabled.length > 0 &&
      `The hook is disabled${named(disabled)}. Enable it in Codex under /hooks.`,
  ].filter((problem) => problem !== false)
}
