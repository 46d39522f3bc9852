import { readFileSync, statSync } from 'node:fs'
import { AGENTS, type AgentKind } from '#shared/agents/kinds'
import { codeOf, UserError } from '#shared/util/errors'
import { ignoreErrors } from '../platform/errors'
import { valueAt } from './json-edit'

export const EMPTY = '{}\n'
export const orEmpty = (text: string | null) => (text?.trim() ? text : EMPTY)

/** Null when there is no such file. Agents read only UTF-8, and an edit must keep every byte, even a mark. */
export function readSettings(file: string): string | null {
  try {
    if (!statSync(file).isFile()) throw new UserError('it is not a regular file')
    const bytes = readFileSync(file)
    const text = bytes.toString()
    if (text.includes('\0') || !bytes.equals(Buffer.from(text)))
      throw new UserError('it is not UTF-8 text')
    return text
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null
    throw error
  }
}

/** Perch keeps comments and byte order marks, but some agents then ignore the whole file. */
export function whyAgentIgnores(kind: AgentKind, file: string, text: string): string | null {
  const { name, settings } = AGENTS[kind]
  const header = typeof settings.hookFormat === 'string' ? {} : (settings.hookFormat.header ?? {})
  const [lost] = Object.entries(header).filter(
    ([key, value]) => text !== EMPTY && ignoreErrors(() => valueAt(text, [key])) !== value,
  )
  const cause =
    settings.whyIgnored(text) ?? (lost ? `a "${lost[0]}" other than ${String(lost[1])}` : null)
  return cause === null
    ? null
    : `${name} does not load ${file}, because it has ${cause}. Remove that.`
}
