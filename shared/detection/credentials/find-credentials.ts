import { asciiOf } from '../ascii'
import type { Found } from '../model'
import { isWellKnown } from './defaults'
import { GENERAL_RULES } from './general'
import { FRAGMENT_RULES } from './general/fragments'
import { isInTest } from './general/samples'
import { nameHolders } from './holders'
import { Keywords } from './keywords'
import { isMadeUp, isPlaceholder } from './placeholders'
import type { Candidate, CredentialRule, GeneralRule } from './rule'
import { VENDOR_RULES } from './vendors'

type Rule = CredentialRule | GeneralRule

let likely: Keywords<Rule> | undefined
let possible: Keywords<Rule> | undefined

/** Every match of every rule, overlapping or not. */
export function findCredentials(text: string, ascii = asciiOf(text)): Found[] {
  likely ??= new Keywords<Rule>([...VENDOR_RULES, ...GENERAL_RULES])
  const found = find(text, ascii, likely, false)
  nameHolders(text, found)
  return found
}

/** Also whatever stands in a credential's place, however weak, short or cut off, as `low`. */
export function findPossibleCredentials(text: string): Found[] {
  possible ??= new Keywords<Rule>([...VENDOR_RULES, ...GENERAL_RULES, ...FRAGMENT_RULES])
  return find(text, asciiOf(text), possible, true)
}

function readFormat(rule: CredentialRule, match: RegExpExecArray): Candidate | null {
  const { confidence: judge = 'high' } = rule
  const value = match.groups?.value ?? (match.groups?.lead ?? '') + match[0]
  const end = match.index + match[0].length
  const confidence = typeof judge === 'string' ? judge : judge(value, match)
  if (!confidence) return null
  return { start: end - value.length, end, confidence: isPlaceholder(value) ? null : confidence }
}

function doubtOf(
  rule: Rule,
  { isDoubtful, start }: Candidate,
  value: string,
  text: string,
): Found['doubt'] {
  if (isWellKnown(value)) return 'default'
  return isDoubtful || ('read' in rule && (isMadeUp(value) || isInTest(text, start)))
    ? 'generic'
    : undefined
}

function find(
  text: string,
  ascii: Uint8Array,
  keywords: Keywords<Rule>,
  wantsAll: boolean,
): Found[] {
  const found: Found[] = []
  let doneUpTo: Map<Rule, number> | undefined
  // A rejected value can hold a credential, so it is read again, but never enough to be quadratic.
  let rereadable = 4096 + text.length
  keywords.scan(ascii, (rule, at) => {
    if (at < (doneUpTo?.get(rule) ?? 0)) return
    const { pattern } = rule
    pattern.lastIndex = at
    const match = pattern.exec(text)
    if (!match) return
    const candidate = 'read' in rule ? rule.read(match) : readFormat(rule, match)
    const confidence = candidate?.confidence ?? (wantsAll ? 'low' : null)
    const readUpTo = Math.max(candidate?.end ?? 0, at + match[0].length)
    if (candidate && confidence && candidate.start < candidate.end) {
      const { start, end, name, type = rule.type, value = text.slice(start, end) } = candidate
      const doubt = wantsAll ? undefined : doubtOf(rule, candidate, value, text)
      found.push({
        type,
        start,
        end,
        confidence,
        value,
        ...(name && { name }),
        ...(doubt && { doubt }),
      })
    } else if ('read' in rule && (rereadable -= readUpTo - at) > 0) return
    doneUpTo ??= new Map()
    doneUpTo.set(rule, readUpTo)
  })
  return found
}
