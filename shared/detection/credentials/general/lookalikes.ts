import { isRandom } from '../randomness'
import type { Assignment } from './values'

// What programs print, and what code says, after a word such as `key`, `session` or `PASS`.

const HEX = /^[\da-f]+$/i

/** Words, numbers and digests that are joined into an ID, a path or a cache key: build-linux-9c1f0b7e. */
export function isLabel(value: string): boolean {
  const parts = value.split(/[-_./:+]+/).filter(Boolean)
  const rest = parts.filter((part) => !HEX.test(part))
  const isWord = (part: string) => /^(?:[A-Z]?[a-z]+|[A-Z]{1,8})(?:v?\d{1,4}x?)?$/.test(part)
  if (parts.length < 2 || !rest.every((part) => isWord(part) && !isRandom(part, 8))) return false
  const words = rest.filter((part) => /^[A-Za-z][a-z]{3}/.test(part)).length
  // One word before a long digest is how some vendors write their keys.
  return words > 1 || (words === 1 && (value.length < 32 || value.includes('/')))
}

/** In `"TOKEN="+token`, the quote after the name closes a string. */
function closesString(line: string, quote: string, value: string): boolean {
  const isOpen = line.split(quote).length % 2 === 0
  return isOpen && /^(?:\s|[+,)\]};]|\.[ $.])/.test(value)
}

/** A call, a member, a format or a pattern, which `NAME=` also has before it in code and scripts. */
const CODE =
  /^[A-Za-z_][\w.]*\((?:$|\)|["']|[a-z_.]+[,)])|^[a-z_]+(?:\.[a-z_]+)*\.\w*(?:password|secret|token|key)\W?$|^%[sqv](?![A-Za-z\d])|^\.[*+]|^\|[A-Z_]{3}|^\[\^|^(?:\\u[\da-f]{4})+$/i
const VARIABLE =
  /^[&*]?[a-z]\w*(?:Key|Token|Secret|Pass(?:word)?)(?:[A-Z][a-z]+)*$|^\w+\dSecret$|^(?:password|secret)\d+$/
const QUANTITY = /^-?0x[\da-f_]{1,16}$|^\d[\d.]{0,8}(?:[nµm]?s|[kmg]i?b)$/i
const ACCOUNT = /(?:user(?:name)?|login|e?mail|host|account)["']?\s?[:=]/i

/** A bare `pass` is far more often a test's result or a compiler's pass than a password. */
function isResult({ name, place, value, isQuoted }: Assignment, before: string, after: string) {
  if (/^\d{1,5}(?: |$)/.test(value) || /(?:--- |\bok )$/.test(before)) return true
  if (place === 'env' || place === 'argument' || isQuoted || ACCOUNT.test(before + after))
    return false
  if (name === 'PASS' || isLabel(value)) return true
  return /[\s/]/.test(value)
}

/** Under a vague name, or with nothing but a space after the name. */
function isId({ name, place, value, isQuoted }: Assignment, line: string): boolean {
  if (isLabel(value) && !name.endsWith('_KEY')) return true
  if (/\bcache|\b(?:gpg|fingerprint)\b/i.test(line) && /^keys?$/i.test(name)) return true
  if (/sess/i.test(name) && /^(?:[a-z]{2,8}_[A-Za-z\d]+|[\da-f]{1,31})$/.test(value)) return true
  if (place !== 'mention' || isQuoted) return false
  // The next field of a log's line, or a key's fingerprint.
  if (/^[a-z_.]+=[^=]|^SHA\d+:/.test(value)) return true
  return (
    /session$/i.test(name) ||
    (/^key$/.test(name) && /^[\dA-F]{16}(?:[\dA-F]{24})?$/.test(value) && !/api $/i.test(line))
  )
}

/** Whether the text around an assignment shows that it is none, or that its value is no secret. */
export function isLookalike(
  assignment: Assignment,
  { before, quote, after }: { before: string; quote?: string; after: string },
): boolean {
  const { name, kind, place, value, isQuoted } = assignment
  const line = before.slice(before.lastIndexOf('\n') + 1)
  if (quote && closesString(line, quote, value)) return true
  // The name is itself a field's value, or the end of a type's name.
  if ((place === 'mention' && /\w=$/.test(line)) || /"\w+(?:::\w+)*::$/.test(line)) return true
  if (/^f["'].*\{\w/.test(value)) return true
  if (QUANTITY.test(value) || (CODE.test(value) && !isRandom(value, 20))) return true
  if (!isQuoted && place !== 'env' && place !== 'argument' && VARIABLE.test(value))
    if (place !== 'config' || value.startsWith('&')) return true
  if (/^pass$/i.test(name) && isResult(assignment, before, after)) return true
  if (/^(?:old)?pwd$/i.test(name) && (/^[\w.-]+\/[a-z]{2}/.test(value) || place === 'mention'))
    return !isRandom(value, 12)
  if (/^licen[sc]e$/i.test(name) && /GPL|BSD|MIT\b|Apache|^CC-/.test(value)) return true
  // A line of nsswitch.conf.
  if (name === 'passwd' && /^(?:compat|files)\b/.test(value)) return true
  return (kind === 'hint' || place === 'mention') && isId(assignment, line)
}
