// The entries in a settings file that steer an agent. Agents spell servers and hooks much alike.
import { fieldAt, isRecord, nonEmptyString } from '../util/records'
import type { Loosening } from './profile'

export interface SteeringEntry {
  kind: 'mcp' | 'hook' | 'plugin' | 'setting'
  name: string
  /** A shell line, or a program and its arguments. */
  command?: string | string[]
  url?: string
  word?: string
  /** All that the file says of it, which may hold secrets. */
  definition: unknown
}

const entriesOf = (value: unknown) => Object.entries(isRecord(value) ? value : {})
const listOf = (value: unknown): unknown[] =>
  value === undefined || value === null ? [] : [value].flat()
const firstText = (record: unknown, ...keys: string[]) =>
  keys.map((key) => nonEmptyString(fieldAt(record, key))).find(Boolean) ?? undefined

function reachOf(definition: unknown): Pick<SteeringEntry, 'command' | 'url' | 'definition'> {
  const words = ['command', 'args'].flatMap((key) => listOf(fieldAt(definition, key))).map(String)
  const command =
    words.length > 1 ? words : (words[0] ?? firstText(definition, 'bash', 'powershell'))
  return { command, url: firstText(definition, 'url', 'httpUrl', 'serverUrl'), definition }
}

function servers(content: unknown): SteeringEntry[] {
  return ['mcpServers', 'mcp_servers', 'mcp', 'servers']
    .flatMap((key) => entriesOf(fieldAt(content, key)))
    .map(([name, definition]): SteeringEntry => ({ kind: 'mcp', name, ...reachOf(definition) }))
    .filter(({ command, url }) => command ?? url)
}

function hooks(content: unknown): SteeringEntry[] {
  return entriesOf(fieldAt(content, 'hooks')).flatMap(([name, groups]) =>
    (Array.isArray(groups) ? listOf(groups) : [])
      .flatMap((group) => listOf(fieldAt(group, 'hooks') ?? group))
      .map((definition): SteeringEntry => ({ kind: 'hook', name, ...reachOf(definition) })),
  )
}

function plugins(content: unknown): SteeringEntry[] {
  const listed = ['plugin', 'packages', 'extensions']
    .flatMap((key) => listOf(fieldAt(content, key)))
    .filter((name) => typeof name === 'string')
  const enabled = ['enabledPlugins', 'plugins']
    .flatMap((key) => entriesOf(fieldAt(content, key)))
    .filter(([, value]) => value === true || fieldAt(value, 'enabled') === true)
  return [...listed, ...enabled.map(([name]) => name)].map((name) => ({
    kind: 'plugin',
    name,
    definition: name,
  }))
}

function valuesAt(content: unknown, [key, ...rest]: string[], name = ''): [string, unknown][] {
  if (key === undefined) return [[name.slice(1), content]]
  return entriesOf(content)
    .filter(([own]) => key === '*' || own === key)
    .flatMap(([own, value]) => valuesAt(value, rest, `${name}.${own}`))
}

function loosened(content: unknown, { setting, holds, when }: Loosening): SteeringEntry[] {
  return valuesAt(content, setting.split('.')).flatMap(([name, value]): SteeringEntry[] => {
    const words = listOf(value)
      .map(String)
      .filter((word) => when?.test(word) ?? word !== '')
    if (holds !== 'command')
      return words.map((word) => ({ kind: 'setting', name, [holds]: word, definition: word }))
    return words.length > 0
      ? [{ kind: 'setting', name, command: words.length > 1 ? words : words[0], definition: value }]
      : []
  })
}

export function steeringEntries(content: unknown, loosenings: Loosening[]): SteeringEntry[] {
  return [
    ...servers(content),
    ...hooks(content),
    ...plugins(content),
    ...loosenings.flatMap((loosening) => loosened(content, loosening)),
  ]
}

/** Claude Code's state file repeats the settings for each project. */
export const projectSections = (content: unknown) => entriesOf(fieldAt(content, 'projects'))
