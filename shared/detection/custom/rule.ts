import { isBuiltInType, LEAK_CLASSES, type LeakClass } from '../leaks/types'
import { messageOf } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { CONFIDENCES, type Confidence } from '../model'
import { readPattern, type Pattern } from './pattern'
import { refuse } from './python-reader'

export const VALIDATORS = ['luhn', 'mod97', 'aba'] as const
export const FLAGS = ['IGNORECASE', 'MULTILINE'] as const
export const DEFAULT_CONTEXT_WINDOW = 10

export interface CustomRule {
  name: string
  class: LeakClass
  /** As written, with its flags. */
  written: string
  /** Lower-case text that every match starts with, if that is plain to see. */
  lead: string
  /** Throws if it is refused. Reading one costs a hook milliseconds, so it is done at first need. */
  pattern(): Pattern
  confidence: Confidence
  /** Both in lower case. */
  contextWords: string[]
  negativeWords: string[]
  contextWindow: number
  validator: (typeof VALIDATORS)[number] | null
  isEnabled: boolean
}

export function among<Name extends string>(names: readonly Name[], value: unknown) {
  const typed = typeof value === 'string' ? value.trim().toLowerCase() : null
  return names.find((name) => name.toLowerCase() === typed)
}

export function nameProblem(name: string): string | null {
  if (name === '') return 'The rule needs a name.'
  if (!/^[a-z][a-z\d_]{2,40}$/.test(name))
    return 'A name is 3 to 41 lower-case letters, digits or underscores, and starts with a letter.'
  return isBuiltInType(name) ? `"${name}" is a built-in type. Choose another name.` : null
}

function listAt(entry: Record<string, unknown>, key: string): string[] {
  const value = entry[key] ?? []
  if (!Array.isArray(value) || !value.every((item) => typeof item === 'string'))
    refuse(`"${key}" must be a list of texts, in [ ].`)
  return value.map((item) => item.toLowerCase()).filter((item) => item.trim() !== '')
}

/** Only where no alternative or flag can change it, and without a letter that a repeat applies to. */
function leadOf(pattern: string): string {
  if (pattern.includes('|') || pattern.includes('(?')) return ''
  return /^(?:\\b|\^)?([\w-]*)(?![?*{])/.exec(pattern)?.[1]?.toLowerCase() ?? ''
}

/** Throws unless the fields are valid. The pattern is not read yet. */
export function ruleOf(entry: unknown): CustomRule {
  if (!isRecord(entry)) refuse('A rule must be a JSON object.')
  const name = typeof entry.name === 'string' ? entry.name : ''
  const problem = nameProblem(name)
  if (problem) refuse(problem)
  if (typeof entry.pattern !== 'string' || !entry.pattern) refuse('The rule needs a pattern.')
  const flags = listAt(entry, 'flags').map(
    (flag) => among(FLAGS, flag) ?? refuse('"flags" may hold IGNORECASE and MULTILINE.'),
  )
  const contextWindow = entry.context_window ?? DEFAULT_CONTEXT_WINDOW
  if (typeof contextWindow !== 'number' || !Number.isInteger(contextWindow) || contextWindow < 0)
    refuse('"context_window" must be a whole number of words.')
  const isEnabled = entry.enabled ?? true
  if (typeof isEnabled !== 'boolean') refuse('"enabled" must be true or false, without quotes.')
  const { pattern: written } = entry
  const letters = flags.map((flag) => flag[0]!.toLowerCase()).join('')
  let pattern: Pattern | undefined
  return {
    name,
    class: among(LEAK_CLASSES, entry.sensitivity_class) ?? 'pii',
    written: `${written}/${letters}`,
    lead: leadOf(written),
    pattern: () => (pattern ??= readPattern(written, letters)),
    confidence:
      among(CONFIDENCES, entry.severity) ?? refuse('"severity" must be high, medium or low.'),
    contextWords: listAt(entry, 'context_words'),
    negativeWords: listAt(entry, 'negative_words'),
    contextWindow,
    validator: entry.validator
      ? (among(VALIDATORS, entry.validator) ?? refuse('"validator" must be luhn, mod97 or aba.'))
      : null,
    isEnabled,
  }
}

/** Checks one entry of a rules file. By hand, since the guard does it on every event. */
export function readRule(
  entry: unknown,
): { rule: CustomRule; problem: null } | { rule: null; problem: string } {
  try {
    const rule = ruleOf(entry)
    rule.pattern()
    return { rule, problem: null }
  } catch (error) {
    return { rule: null, problem: messageOf(error) }
  }
}
