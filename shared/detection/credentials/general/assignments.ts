import type { Candidate, GeneralRule } from '../rule'
import { isRandom } from '../randomness'
import { ASSIGNMENT_EXAMPLES } from './assignment-examples'
import { endOf } from './candidates'
import { mayHoldSecret, nameAt, type Name } from './prefilter'
import { isConstantCase } from './names'
import { isLookalike } from './lookalikes'
import { readNearby } from './nearby'
import { isSample } from './samples'
import { isDoubtfulAssignment, judgeAssignment, type Place } from './values'

const QUOTE = String.raw`\\{0,3}["'\x60]`
const NEW_LINE = String.raw`\r?\n(?: {0,8}\d{1,7}[\u2192\t])?[ \t]{1,40}`
const TYPE = String.raw`(?:\??: ?[\w&.<>[\]|?' ]{1,24} | [Ss]tring |\[\d{0,4}\] ?)(?== ?[bur@]?["'\x60])`
const OPERATOR = String.raw`=>|:{1,3}=|(?:\?\??|\|\||[.+])?=(?!=)|:-(?=\S)|:(?!:)|<-`

/** The ways from a name to its value. */
const LINKS = [
  // <add key="Token" value="…">, and the name and value pairs of Kubernetes and CI
  String.raw`(?<pair>["']?,?(?:${NEW_LINE}| )?["']?[Vv]alue["']? ?[:=] ?)`,
  String.raw`(?:${QUOTE}\]?|(?:\[\d{0,4})?\]|\*\*)?(?:${TYPE})?[ \t]{0,40}(?<operator>${OPERATOR})(?:\*\* )?[ \t]{0,40}(?<wrapped>(?:[>|]-?)?${NEW_LINE}(?![\w"'-]{1,64}:\s))?`,
  String.raw`(?<element>(?: [\w:]{1,20}="[^"<>]{0,40}"){0,2}>\s{0,40}(?:<!\[CDATA\[)?)`,
  // define('TOKEN', '…'), setToken("…"), env.TOKEN || '…', token === '…'
  String.raw`(?<call>["'], ?|(?<= :\w{1,48}), |\(|["']?[)\]]? (?:\|\||\?\?|or|[=!]==?) )(?=["'])`,
  String.raw`(?: is:?)?[ \t]{1,16}(?![-=:])`,
]

const LINK = new RegExp(LINKS.join('|'), 'y')

/** What read tools, grep, diffs, comments and shells put before a setting. */
const LINE_START =
  /(?:^|[\r\n]|\\n)(?:[\w./-]{1,80}[:-](?=\d|\w|$))?[ \t]*(?:\d+[→\t:|-])?[ \t#+>-]*(?:(?:export|set|ENV|ARG|declare -x) +|\$env:)?$/
const OPENING = /(?:[bur@]|\[\]byte\(|\[ ?)?(\\{0,3}["'`])(?:\1\1)?/y
const QUOTED: Record<string, RegExp | undefined> = {
  '"': /(?:[^"\\\r\n]|\\.){1,8192}/y,
  "'": /(?:[^'\\\r\n]|\\.?|''){1,8192}/y,
  '`': /[^`\r\n]{1,8192}/y,
}
const ESCAPED_QUOTED = /(?:(?!\\{1,3}["'`]).){1,8192}/y
const WORD = /\S{1,8192}/y
const REST_OF_LINE = /\S{1,8192}(?: {1,2}(?!#|\/\/|;)\S{1,64}){0,12}/y
const SHELL_WORD = /(?:(?!\\n|&&)[^\s"'`;]){1,8192}/y
const PARAMETER = /[^\s"'`&;\\<>]{1,8192}/y
const OPERAND = /[^\s"'`&;,\\<>)}\]]{1,8192}/y
const ELEMENT_TEXT = /[^\s<]{1,8192}(?=\s{0,40}<\/)|[^\s<\]]{1,8192}(?=\]\]>)/y
/** Plain words up to the end of the line, unlike the command in `PASSWORD=x psql -h db`. */
const PHRASE =
  /\S{1,64}(?: (?!(?:sudo|env|exec|node|np[mx]|pnpm|yarn|bun|python3?|ruby|php|java|go|cargo|make|docker|psql|pg_\w+|mysql\w*|(?:ba|z)?sh|bundle|rails|git)\s?\b)[^\s#$./\\|&;<>="'`(-][^\s/=\\]{0,63}){1,12}(?=[ \t]{0,40}(?:$|[\r\n]| #))/y
/** A cmdlet or another option earlier on the line shows that `-Password` is an option too. */
const COMMAND = /(?:\b[A-Z][a-z]+-[A-Z]\w+| -[A-Za-z]+) (?:[^\s,]+ ){0,4}$/
const MASKED = /^(?:\S{0,4}\.\.\.|\*\*\*|\[REDACTED|\[PERCH-|••)/

function at(pattern: RegExp, text: string, index: number) {
  pattern.lastIndex = index
  return pattern.exec(text)
}

/** In C, what follows a type or a macro without quotes is a name. */
const isDeclaration = (before: string, value: string, after: string) =>
  /(?:define|struct) $/.test(before) ||
  /^\*[a-z]/.test(value) ||
  /^\s*\((?:const |\w+ ?\*)/.test(after)

/** The place, and how far a value without quotes runs there. */
function syntaxOf(match: RegExpExecArray, name: string, before: string): [Place, RegExp] {
  const { pair, operator, element, call } = match.groups!
  if (pair) return ['config', SHELL_WORD]
  if (element) return [before.endsWith('<') ? 'config' : 'mention', ELEMENT_TEXT]
  // A setter, a constant or a symbol names its value as plainly as an assignment does.
  if (call && (/(?:^|\.)(?:set|with)[A-Z_]/.test(name) || /define\( ?["']$| :$/.test(before)))
    return ['code', OPERAND]
  if (call) return [call === '(' || call.includes(',') ? 'mention' : 'code', OPERAND]
  if (/^--?[A-Za-z]/.test(name) && (name[1] === '-' || before.endsWith(' ')))
    return [
      operator || name[1] === '-' || COMMAND.test(before) ? 'argument' : 'mention',
      SHELL_WORD,
    ]
  if (!operator)
    return /(?:\bENV|(?<!\b(?:to|not|you|we|and|will|can|must)\b ?|'t )\bset|setenv) $/.test(before)
      ? ['argument', SHELL_WORD]
      : ['mention', OPERAND]
  const isTight = operator === '=' && /^(?:\[\d*\])?=$/.test(match[0])
  if (isTight && /[?&#;]$/.test(before))
    return [/&&$|[)};];$/.test(before) ? 'code' : 'argument', PARAMETER]
  // --from-literal=password=x, and the list that libpq takes.
  if (isTight && /--[\w-]+=$|\b(?:host|user|dbname)=[\w.-]+ $/.test(before))
    return ['argument', SHELL_WORD]
  const isEnv = isTight && isConstantCase(name.replace(/^-/, ''))
  const isVariable = /^(?:this|self)\./.test(name) || (operator === ':=' && !isConstantCase(name))
  if (isVariable || !LINE_START.test(before))
    return isEnv && /[\s"'`]$/.test(before) ? ['env', SHELL_WORD] : ['code', OPERAND]
  if (before.endsWith('\\n')) return [isEnv ? 'env' : 'config', SHELL_WORD]
  return isEnv ? ['env', WORD] : ['config', isTight ? WORD : REST_OF_LINE]
}

function readValue(input: string, { name, kind, start: nameStart }: Name): Candidate | null {
  const match = at(LINK, input, nameStart + name.length)
  if (!match) return null
  const { groups } = match
  const before = input.slice(Math.max(0, nameStart - 100), nameStart)
  let [place, extent] = syntaxOf(match, name, before)
  const opening = at(OPENING, input, endOf(match))
  if (opening) extent = QUOTED[opening[1]!] ?? ESCAPED_QUOTED
  const start = endOf(match) + (opening?.[0].length ?? 0)
  let value = at(extent, input, start)?.[0]
  if (!value) return null
  if (extent === WORD && place === 'env' && kind === 'password' && !isRandom(value, 16))
    value = at(PHRASE, input, start)?.[0] ?? value
  const nothing = { start: start + value.length, end: start + value.length, confidence: null }

  if (place === 'config' && !opening && !groups!.element) {
    // A comma or a semicolon at the end is code's, and `a=1&b=2` is a list of settings.
    if (/[,;{(]$/.test(value)) [place, value] = ['code', at(OPERAND, input, start)?.[0] ?? '']
    else value = value.split(/[&;](?=[A-Za-z][\w ]+=[^=])/, 1)[0]!
  } else if (
    place === 'config' &&
    /^["'`] ?[,;+]/.test(input.slice(start + value.length).slice(0, 3))
  )
    place = groups!.pair ? place : 'code'
  if (!opening && place !== 'config') value = value.replace(place === 'mention' ? /\.$/ : /;$/, '')
  if (groups!.wrapped && !opening && !/^[^\s:]+$/.test(value)) return nothing

  const after = input.slice(start + value.length, start + value.length + 60)
  if (place === 'mention' && !opening && isDeclaration(before, value, after)) return nothing

  const isQuoted = opening !== null || groups!.element !== undefined
  let confidence = judgeAssignment({ name, kind, place, value, isQuoted })
  if (!confidence && !isQuoted && value.includes(' ')) {
    // A token, and then a remark.
    value = value.split(' ', 1)[0]!
    confidence = judgeAssignment({ name, kind, place: 'code', value, isQuoted })
  }
  if (
    confidence &&
    isLookalike({ name, kind, place, value, isQuoted }, { before, quote: opening?.[1], after })
  )
    confidence = null
  const isCode = place === 'code' || place === 'mention'
  if (
    confidence &&
    isCode &&
    (kind === 'hint' || !isRandom(value, 12)) &&
    isSample(input, nameStart)
  )
    confidence = 'low'
  const isSecretsPlace =
    place !== 'mention' && (kind !== 'hint' || place === 'argument' || /[_-]key$|id$/i.test(name))
  if (!value || (!confidence && (!isSecretsPlace || MASKED.test(value)))) return nothing
  // What is masked on suspicion alone need not be code, so it runs to the end of the word.
  if (!confidence && !opening && place === 'code') value = at(PARAMETER, input, start)?.[0] ?? value
  const isHeader = groups!.operator === ':' && /^(?:x-|ocp-|(?:api|private)-\w+$)/i.test(name)
  const type = isHeader ? 'auth_header' : 'generic_secret'
  const isDoubtful =
    confidence === 'medium' && isDoubtfulAssignment({ name, kind, place, value, isQuoted })
  return { type, start, end: start + value.length, confidence, name, isDoubtful }
}

function readAssignment({ input, index }: RegExpExecArray): Candidate | null {
  const found = nameAt(input, index)
  if (!found) return null
  const end = found.start + found.name.length
  if (!mayHoldSecret(input, found)) return null
  const candidate = readValue(input, found)
  if (candidate?.confidence) return candidate
  const isVague = found.kind === 'hint' && !/.[_.-]?keys?$|^auth$|^(?:api|secret)/i.test(found.name)
  const nearby = isVague ? null : readNearby(input, end)
  if (!nearby) return candidate
  const { name, kind, start } = found
  const value = input.slice(nearby.start, nearby.end)
  const isQuoted = /["'`>]/.test(input[nearby.start - 1]!)
  const around = { before: input.slice(Math.max(0, start - 100), start), after: '' }
  if (isLookalike({ name, kind, place: 'mention', value, isQuoted }, around)) return candidate
  return { ...nearby, name, isDoubtful: kind === 'hint' || !isQuoted }
}

export const ASSIGNMENT_RULE: GeneralRule = {
  type: 'generic_secret',
  // prettier-ignore
  keywords: [
    'key', 'token', 'secret', 'pass', 'pwd', 'psw', 'psk', '_pw', '_pat', 'cred', 'auth', '_api',
    'sig=', 'signature', 'sess', 'sid=', '_sid', 'salt', 'jwt', 'hmac', 'bearer', '_sk', 'license', 'licence', 'access',
    '_private', '.login',
  ],
  // The name is read by hand, and most names need no more than that.
  pattern: /./y,
  read: readAssignment,
  examples: ASSIGNMENT_EXAMPLES,
}

/** Also reads the values that are too short or too plain to be worth a look in a scan. */
export const WEAK_ASSIGNMENT_RULE: GeneralRule = {
  ...ASSIGNMENT_RULE,
  read: ({ input, index }) => {
    const found = nameAt(input, index)
    return found && !mayHoldSecret(input, found) ? readValue(input, found) : null
  },
  examples: { yes: ['run --token «abc»'], no: ['the token is read'] },
}
