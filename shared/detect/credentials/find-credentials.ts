import type { Found } from '../model'
import { GENERAL_RULES } from './general'
import { Keywords } from './keywords'
import { isPlaceholder } from './placeholders'
import type { CredentialRule } from './rule'
import { VENDOR_RULES } from './vendors'

let keywords: Keywords<CredentialRule> | undefined

/** Every match of every rule, overlapping or not. */
export function findCredentials(text: string): Found[] {
  const found: Found[] = []
  const doneUpTo = new Map<CredentialRule, number>()
  keywords ??= new Keywords([...VENDOR_RULES, ...GENERAL_RULES])
  keywords.scan(text, (rule, at) => {
    if (at < (doneUpTo.get(rule) ?? 0)) return
    const { type, pattern, confidence: judge = 'high' } = rule
    pattern.lastIndex = at
    const match = pattern.exec(text)
    if (!match) return
    const end = pattern.lastIndex
    doneUpTo.set(rule, end)
    const value = match.groups?.value ?? (match.groups?.lead ?? '') + match[0]
    const confidence = isPlaceholder(value)
      ? null
      : typeof judge === 'string'
        ? judge
        : judge(value, match)
    if (confidence) found.push({ type, start: end - value.length, end, confidence, value })
  })
  return found
}
