import { readFileSync, statSync } from 'node:fs'
import { AGENT_NAMES, type AgentKind } from '#shared/agents/kinds'
import { codeOf, UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { ignoreErrors } from '../platform/errors'
import { mistypedSetting } from './claude-settings'

export const EMPTY = '{}\n'
export const orEmpty = (text: string | null) => (text?.trim() ? text : EMPTY)

/** Null when there is no such file. Bytes that are not UTF-8 would not survive an edit. */
export function readSettings(file: string): string | null {
  try {
    if (!statSync(file).isFile()) throw new UserError('it is not a regular file')
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null
    throw codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA'
      ? new UserError('it is not UTF-8 text')
      : error
  }
}

/** Perch keeps comments and byte order marks, but some agents then ignore the whole file. */
export function whyAgentIgnores(tool: AgentKind, file: string, text: string): string | null {
  const ignores = (cause: string) =>
    `${AGENT_NAMES[tool]} does not load ${file}, because it has ${cause}. Remove that.`
  if (tool !== 'claude-code' && text.startsWith('\uFEFF')) return ignores('a byte order mark')
  if (tool === 'gemini') return null
  const content = ignoreErrors((): unknown => JSON.parse(text.trimStart()))
  if (!isRecord(content)) return ignores('a comment or a trailing comma')
  const mistyped = tool === 'claude-code' && mistypedSetting(content)
  if (mistyped) return ignores(`a "${mistyped}" of the wrong type`)
  const stray =
    tool === 'codex' && Object.keys(content).some((key) => key !== 'hooks' && key !== 'description')
  return stray ? ignores('a key other than "hooks" and "description"') : null
}
