import { decodeBase64 } from '#shared/detection/encodings/base64'
import type { Confidence } from '#shared/detection/model'
import { describesToken, standsForSecret } from '../placeholders'
import { hasLetterAndDigit, isRandom } from '../randomness'
import { isLabel } from './lookalikes'
import { isConstantCase, type NameKind } from './names'

/**
 * Where a value stands, from the surest place to the least sure:
 * `env` in NAME=value, `argument` in a flag or a query string, `config` on a line of YAML or INI,
 * `code` in any other assignment, and `mention` merely after the name.
 */
export type Place = 'env' | 'argument' | 'config' | 'code' | 'mention'

export interface Assignment {
  name: string
  kind: NameKind
  place: Place
  value: string
  isQuoted: boolean
}

const LOCATION =
  /^(?:[a-z][a-z\d+]*:\/\/|(?:~|\.{1,2})\/|[A-Za-z]:\\|\/[a-z_.-]+(?:\/|$)|\/Users\/|sha\d+[-:]|ssh-|-----BEGIN|\$2[aby]\$|\$argon2|v?\d+\.\d+\.\d|\d{4}-\d\d-\d\d|[\w.+-]+@[a-z-]+\.[a-z.]{2,12}$|0x(?:[\da-fA-F]{40}|[\da-fA-F]{1,8},?|[\da-fA-F]{1,16}[UuLl]{1,3})$)|\.(?:pem|key|crt|p12|json|ya?ml|txt|[cm]?[jt]sx?|html|md|png)$/
/** How RSA, elliptic-curve and SSH public keys start in base64. */
const PUBLIC_KEY =
  /^(?:MFkwEwYH|MHYwEAYH|MCowBQYD|MIGfMA0G|MI[IC][BC]IjAN|AAAA[BCE]\w{3}(?:aC1|ZHN))/
/** ECDSA_P256_SHA_256, and the word-word-hash of cache keys. */
const COMPOUND =
  /^[A-Za-z]+\d*(?:_(?:[A-Z]{1,16}|[A-Z]?[a-z]{1,16})?\d{0,4}){2,}$|^(?:[A-Za-z][\w.]{0,15}-){2,}[\da-f]{32,}$/
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i
const KEYWORD =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|required|optional|enabled|disabled|default|auto|always|never|include|omit|inherit|hidden|prompt|ask|str|text|bytes|bool(?:ean)?|number|int(?:eger)?|any|unknown|object|void|buffer|\w+array|varchar|function|symbol|this|self|await|async|new|define|undef|unused|ignored|missing|invalid|option|flag|argument|parameter|switch)$/i
const CALL_OR_MEMBER = /^[!*&@(]*[A-Za-z_$][\w$]*(?:[([<]|(?:\??\.|->|::)[A-Za-z_$])/
const IDENTIFIER = /^[*&@:]?[_$]*[A-Za-z]+\d?(?:[_-]+[A-Za-z]+\d?|[A-Z][a-z]+)+$|^[A-Z_]+$|^_\w+$/
const SENTENCE =
  /\b(?:the|an?|to|of|for|is|are|if|or|in|be|as|not|must|with|enter|new|await|typeof|pass\w*|secret|string|denied|failed|error|invalid|missing|required|expired|incorrect|no such)\b|[.:?]$|[|=({]/i

/** On a line of its own, P@ss(w0rd and john.doe99 are passwords, but form.password2 is not. */
const PUNCTUATED = /^[^()]*\([^(),]*\d[^(),]*$|^(?!.*(?:pass|secret|token|key))[^([<]*[\d!]$/i

/** Dots also part the sections of tokens, but those sections are long and random. */
function isExpression(value: string): boolean {
  if (/^[([{!/]/.test(value) && /[()[\]{}]/.test(value)) return true
  if (/==[^=]|^!+[a-z]+$|^!![a-z]+[,;]/i.test(value)) return true
  if (!CALL_OR_MEMBER.test(value)) return false
  return /[([<]/.test(value) || !value.split('.').some((part) => isRandom(part, 12))
}

function isLong(value: string): boolean {
  if (!/[a-z]/i.test(value) || COMPOUND.test(value)) return false
  if (/\d/.test(value)) return value.length >= 16
  const humps = value.match(/[a-z][A-Z]|[A-Z]{2}/g)?.length ?? 0
  return value.length >= (/[a-z]/.test(value) && humps * 4 >= value.length ? 20 : 32)
}

/** The base64 of `user:password` or `changeme` is as much a stand-in as the text is. */
function encodesStandIn(value: string): boolean {
  if (value.length > 88 || value.length % 4 > 0) return false
  const text = decodeBase64(value)
  return /^[ -~]{6,}$/.test(text) && standsForSecret(text.split(/[: ]/).at(-1)!)
}

const isNoSecret = (value: string) =>
  standsForSecret(value) || LOCATION.test(value) || PUBLIC_KEY.test(value) || encodesStandIn(value)

/** Whether a value looks like a key with little help from its surroundings. */
export const isLongSecret = (value: string) =>
  isRandom(value, 16) && isLong(value) && !isNoSecret(value) && !isExpression(value)

/** Under a vague name, an ID or a digest is only that, unless it is set or sent as a setting. */
function isIdOrDigest({ name, place, value }: Assignment): boolean {
  if (UUID.test(value) && /sess|^sid$/i.test(name)) return true
  if (place === 'env' || place === 'argument' || isConstantCase(name)) return false
  if (/(?:sig|signature|salt|hmac)$/i.test(name)) return place !== 'config'
  if (UUID.test(value)) return /^(?:data-)?keys?$/i.test(name)
  // A pod's checksum in Podfile.lock.
  return place === 'config' && /^[A-Z][A-Za-z]+(?<!Key)$/.test(name) && /^[\da-f]{40}$/.test(value)
}

function judgeRandom(assignment: Assignment): Confidence | null {
  const { kind, place, value, isQuoted } = assignment
  if (kind === 'hint' && isIdOrDigest(assignment)) return null
  const isTokenShaped = /^[\w+/=.~:|%$!@#*^-]+$/.test(value)
  const isMixed = hasLetterAndDigit(value)
  if (kind === 'hint' || place === 'mention') {
    return isLong(value) && (isTokenShaped || place === 'env') ? 'medium' : null
  }
  if (!isTokenShaped && kind === 'token' && !isQuoted && place === 'code') return null
  if (value.length >= (isMixed ? 16 : 24)) return isLabel(value) ? 'medium' : 'high'
  if (!isQuoted && place === 'code' && value.length < 12) return null
  return isTokenShaped && (isMixed || value.length >= 16) ? 'medium' : null
}

/** Whether a value that is not random is still a secret that a person chose. */
function isChosen({ name, kind, place, value, isQuoted }: Assignment): boolean {
  if (value.length < 4 || KEYWORD.test(value)) return false
  const isSetting = place === 'env' || (place === 'config' && isConstantCase(name))
  const isMixed = /[a-z]/i.test(value) && /[\d!@#$%^&*+?]/.test(value)
  if (kind === 'hint')
    return place === 'env' && name.endsWith('_KEY') && isMixed && value.length >= 12
  if (place === 'mention')
    return kind === 'password' && name !== 'pass' && hasLetterAndDigit(value) && isPlain(value)
  if (kind === 'token') {
    // A repetition in an RFC's grammar.
    if (/^\d\*[a-z]+$/i.test(value)) return false
    // MYTOKEN2 and my_acme_api_key describe a token.
    if (/^(?:my|enter|insert|paste|add|put)[a-z_-]*(?:token|key)\d?$/i.test(value)) return false
    if (place === 'env') return value.length >= 6 && !/^[\d.]+$|^[A-Z]+_[A-Z_]+$/.test(value)
    return place !== 'code' && hasLetterAndDigit(value) && isPlain(value)
  }
  if (place === 'env') return true
  if (/\s/.test(value)) return place !== 'code' && !SENTENCE.test(value)
  if (isSetting && !isQuoted) return !/^[A-Z]+_[A-Z_]+$/.test(value)
  if (!isQuoted && place === 'code') return hasLetterAndDigit(value) && isPlain(value)
  if (/^pass$/i.test(name) && (!isMixed || /[^ -~]/.test(value))) return false
  if (/^pass(?:word|phrase)[2-9]$/i.test(value)) return false
  if (place === 'code' && /^(?:my)?(?:secret)?pass(?:word|phrase)\d?$|^abcdef/i.test(value))
    return false
  if (isMixed)
    return value.length >= 6 && (isQuoted || !/^\w*(?:pass(?:word)?|secret)\d$/i.test(value))
  if (/pass|secret|pwd/i.test(value) && !/^[a-z]+$/.test(value)) return false
  if (place === 'code') return /^(?:[a-z]{6,}|\d{6,})$/.test(value)
  return (
    value.length >= 6 && (isQuoted || /^[a-z]+(?:-[a-z]+)+$/.test(value) || !IDENTIFIER.test(value))
  )
}

const isPlain = (value: string) =>
  value.length >= 7 && /^[\w!@#$%^&*+=/-]+$/.test(value) && !/^[a-z]+\d+[A-Z_-]|^_/.test(value)

export function judgeAssignment(assignment: Assignment): Confidence | null {
  const { value, place, isQuoted } = assignment
  // A name that is assigned to itself, as in exports.Pkcs8Key = Pkcs8Key.
  if (value.length < 4 || assignment.name.endsWith(value)) return null
  if (!isQuoted && (place === 'code' || place === 'mention') && COMPOUND.test(value)) return null
  if (assignment.kind !== 'password' && describesToken(value)) return null
  const confidence =
    (isRandom(value, 8) ? judgeRandom(assignment) : null) ??
    (isChosen(assignment) ? 'medium' : null)
  if (!confidence || isNoSecret(value)) return null
  if (!isQuoted && /[^=]===?[^=]/.test(value) && place !== 'env') return null
  const isLiteral = isQuoted || place === 'env' || place === 'argument'
  if (isLiteral) return /^(?:process\.env|os\.environ)\b/.test(value) ? null : confidence
  return isExpression(value) && !(place === 'config' && PUNCTUATED.test(value)) ? null : confidence
}

/** Of the `medium` values, only a setting's is likely to be live. */
export function isDoubtfulAssignment({ name, kind, place, value, isQuoted }: Assignment): boolean {
  if (kind !== 'password' && isLabel(value)) return true
  if (place === 'mention' && !isQuoted) return true
  if (place === 'code' || place === 'mention') return kind === 'hint' || !isRandom(value, 12)
  if (kind === 'hint') return !isConstantCase(name) || !isRandom(value, 16)
  if (kind === 'token') return !isRandom(value, 12)
  // Prose and logs also put a word or two after "password:".
  return (
    place !== 'env' && !isConstantCase(name) && !/[\d!@#$%^&*]/.test(value) && /[\s_-]/.test(value)
  )
}
