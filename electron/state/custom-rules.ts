import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ruleOf, type CustomRule } from '#shared/detection/custom/rule'
import { isTooDeep, TOO_DEEP } from '#shared/util/nesting'
import { UserError } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { logErrors } from '../platform/errors'
import { namesIn } from '../platform/list-folder'
import { decodeStrictly } from '../platform/text-decoding'

const MAX_FILE_BYTES = 1 << 20

export interface RuleFile {
  text: string
  entries: unknown[]
  /** Where the list of rules is in the JSON. Null when the file is a single rule. */
  listPath: string[] | null
}

export const rulesFolder = (home: string) => join(home, 'rules.d')

export function ruleFileNames(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
}

/** JSON.parse's own message would quote the file. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const at = /position (\d+)/.exec(String(error))?.[1]
    const line = at ? ` on line ${text.slice(0, Number(at)).split('\n').length}` : ''
    const hint = /escape/.test(String(error)) ? '; write each backslash twice, as in \\\\d' : ''
    throw new UserError(text.trim() ? `it is not valid JSON${line}${hint}` : 'it is empty')
  }
}

export function readJsonFile(path: string): { text: string; content: unknown } {
  const stats = statSync(path)
  if (!stats.isFile()) throw new UserError('it is not a regular file')
  if (stats.size > MAX_FILE_BYTES) throw new UserError('it is larger than 1 MB')
  const text = decodeStrictly(readFileSync(path))
  if (isTooDeep(text)) throw new UserError(`it is ${TOO_DEEP}`)
  return { text, content: parse(text) }
}

export function readRuleFile(path: string): RuleFile {
  const { text, content } = readJsonFile(path)
  if (Array.isArray(content)) return { text, entries: content, listPath: [] }
  if (isRecord(content) && Array.isArray(content.rules))
    return { text, entries: content.rules, listPath: ['rules'] }
  return { text, entries: [content], listPath: null }
}

/** The rules that run. One that is invalid, or in a file that cannot be read, is left out or finds nothing. */
export function loadCustomRules(home: string): CustomRule[] {
  const folder = rulesFolder(home)
  if (!existsSync(folder)) return []
  return (logErrors('list the custom rules', () => ruleFileNames(folder)) ?? [])
    .flatMap(
      (name) =>
        logErrors('read a custom rule file', () => readRuleFile(join(folder, name)).entries) ?? [],
    )
    .flatMap((entry) => logErrors('load a custom rule', () => ruleOf(entry)) ?? [])
    .filter(({ isEnabled }) => isEnabled)
}
