// Checked by hand because the guard reads these files on every call, and a schema library is slow to
// load. No message quotes a file's content, since the model may see it.
import { UserError } from '../util/errors'
import { lastPathPart } from '../util/paths'
import { isRecord } from '../util/records'
import {
  PRESETS,
  RISK_RESPONSES,
  type OwnRule,
  type RepositoryPolicy,
  type RiskPolicy,
  type RiskSettings,
} from './risk-policy'

export const MAX_OWN_RULES = 200
const MAX_NAME_LENGTH = 80
const MAX_PATTERN_LENGTH = 1000
const MAX_ARGUMENTS = 10

function oneOf<Word extends string>(known: readonly Word[], value: unknown, what: string): Word {
  const word = known.find((other) => other === value)
  if (word) return word
  throw new UserError(`${what} must be one of ${known.join(', ')}`)
}

/** A misspelt field would otherwise be passed over, and its owner would feel protected. */
function onlyFields(value: Record<string, unknown>, fields: string[], what: string): void {
  if (Object.keys(value).some((key) => !fields.includes(key) && key !== '$schema'))
    throw new UserError(`${what} has a field that is none of ${fields.join(', ')}`)
}

function listOf(value: unknown, what: string, limit = Infinity): unknown[] {
  if (!Array.isArray(value)) throw new UserError(`${what} must be a list`)
  if (value.length > limit) throw new UserError(`${what} has more than ${limit} entries`)
  return value
}

/** Null when it is missing or blank. */
function lineOf(value: unknown, what: string, limit = MAX_PATTERN_LENGTH): string | null {
  if (value === undefined || value === null) return null
  if (typeof value !== 'string') throw new UserError(`${what} must be text`)
  const text = value.trim()
  if (text.length > limit) throw new UserError(`${what} is longer than ${limit} characters`)
  if (/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(text))
    throw new UserError(`${what} holds a line break or a control character`)
  return text || null
}

/** `where` begins each message, as in "rules[2]." or "The rule’s ". */
export function readOwnRule(value: Record<string, unknown>, where: string): OwnRule {
  const name = lineOf(value.name, `${where}name`, MAX_NAME_LENGTH)
  if (name === null) throw new UserError(`${where}name is missing`)
  const program = lineOf(value.program, `${where}program`)
  if (program !== null && /\s/.test(lastPathPart(program)))
    throw new UserError(`${where}program must be one word, with the rest as its arguments`)
  const host = lineOf(value.host, `${where}host`)
  if (host !== null && /[\s/@]|^[^:]*:\d+$/.test(host))
    throw new UserError(`${where}host must be a name such as *.example.com, with no port or path`)
  const words = typeof value.args === 'string' ? value.args.trim().split(/\s+/) : (value.args ?? [])
  const rule = {
    name,
    response: oneOf(RISK_RESPONSES, value.response, `${where}response`),
    program: program && lastPathPart(program),
    args: listOf(words, `${where}args`, MAX_ARGUMENTS).flatMap(
      (word) => lineOf(word, `${where}args`) ?? [],
    ),
    path: lineOf(value.path, `${where}path`),
    host: host?.toLowerCase() ?? null,
    project: lineOf(value.project, `${where}project`, 4096),
  }
  if (rule.program || rule.path || rule.host || rule.args.length > 0) return rule
  throw new UserError(`${where}program, args, path or host must be given`)
}

const RULE_FIELDS = ['name', 'response', 'program', 'args', 'path', 'host']

function readRules(value: unknown, fields: string[]): OwnRule[] {
  return listOf(value ?? [], 'rules', MAX_OWN_RULES).map((rule, at) => {
    if (!isRecord(rule)) throw new UserError(`rules[${at}] must be an object`)
    onlyFields(rule, fields, `rules[${at}]`)
    return readOwnRule(rule, `rules[${at}].`)
  })
}

function readSettings(value: Record<string, unknown>, where: string): RiskSettings {
  const { preset = null, responses = {} } = value
  if (!isRecord(responses)) throw new UserError(`${where}responses must be an object`)
  const entries = Object.entries(responses).map(
    ([name, wanted]) => [name, oneOf(RISK_RESPONSES, wanted, `each of ${where}responses`)] as const,
  )
  return {
    preset: preset === null ? null : oneOf(PRESETS, preset, `${where}preset`),
    responses: Object.fromEntries(entries),
  }
}

export function readRiskPolicy(value: unknown): RiskPolicy {
  if (!isRecord(value) || value.version !== 1) throw new UserError('it is not a version 1 policy')
  onlyFields(value, ['version', 'preset', 'responses', 'projects', 'rules'], 'it')
  return {
    version: 1,
    ...readSettings(value, ''),
    projects: listOf(value.projects ?? [], 'projects').map((project, at) => {
      if (!isRecord(project) || typeof project.folder !== 'string' || project.folder === '')
        throw new UserError(`projects[${at}] needs a folder`)
      return { folder: project.folder, ...readSettings(project, `projects[${at}].`) }
    }),
    rules: readRules(value.rules, [...RULE_FIELDS, 'project']),
  }
}

export function readRepositoryPolicy(
  value: unknown,
): Pick<RepositoryPolicy, 'preset' | 'responses' | 'rules'> {
  if (!isRecord(value)) throw new UserError('it is not a JSON object')
  if ((value.version ?? 1) !== 1) throw new UserError('it is not a version 1 policy')
  onlyFields(value, ['version', 'preset', 'responses', 'rules'], 'it')
  return { ...readSettings(value, ''), rules: readRules(value.rules, RULE_FIELDS) }
}
