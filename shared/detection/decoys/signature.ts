import { decodeEscapes } from './escapes'
import { reverse, rot13 } from './mirrors'
import { CHECK_BITS, checkOf, chooseWindow, keyOf, PROBE_BITS, probeAt, WINDOW } from './probe'
import { isSignificant, significantBytes, utf8 } from './unicode'
import { type Codec, latin1 } from './view'

export interface Primitives extends Codec {
  /** In hex. */
  sha256(bytes: Uint8Array): string
  /** Whatever can be inflated, despite truncation or trailing garbage; empty if nothing. */
  gunzip(bytes: Uint8Array, maxBytes: number): Uint8Array
}

const SPELLINGS = ['plain', 'reversed', 'ROT13', 'reversed ROT13', 'unescaped'] as const

/** How to spot one spelling of a value among a text's significant bytes. */
export interface Outline {
  spelling: (typeof SPELLINGS)[number]
  length: number
  /** Where the probed window starts. */
  at: number
  probe: number
  check: number
}

export interface Signature {
  version: 1
  /** How many punctuation marks begin and end the value, so that a span can take them in. */
  edges: [before: number, after: number]
  forms: (Outline & { sha256: string })[]
}

export const MIN_SIGNIFICANT_LENGTH = 9

export function significantText(value: string): string {
  return new TextDecoder().decode(significantBytes(utf8(value)))
}

export const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, at) => byte === b[at])

export const isPunctuation = (byte = 0) => byte > 32 && byte < 127 && !isSignificant(byte)

export function edgesOf(value: string): Signature['edges'] {
  const count = (from: number, step: number) => {
    let marks = 0
    while (isPunctuation(value.charCodeAt(from + marks * step))) marks++
    return marks
  }
  return [count(0, 1), count(value.length - 1, -1)]
}

/**
 * Nearly always one form, since the search itself undoes reversal and ROT13. A value needs more
 * where folding and those do not commute (é, CJK), or where it holds what looks like an escape.
 */
export function formsOf(value: string, key: number): [Outline, Uint8Array][] {
  const bytes = utf8(value)
  const plain = significantBytes(bytes)
  const forms: [Outline, Uint8Array][] = []
  const add = (spelling: Outline['spelling'], symbols: Uint8Array, covered?: Uint8Array) => {
    if (symbols.length < MIN_SIGNIFICANT_LENGTH || (covered && isSame(symbols, covered))) return
    const place = { length: symbols.length, at: chooseWindow(symbols) }
    const probe = probeAt(symbols, place.at, key)
    forms.push([
      { spelling, ...place, probe, check: checkOf(symbols, 0, 1, place.at, place.length, key) },
      symbols,
    ])
  }
  add('plain', plain)
  if (bytes.length !== value.length) {
    add('reversed', significantBytes(reverse(bytes)), plain.toReversed())
    add('ROT13', significantBytes(rot13(bytes)), rot13(plain))
    if (forms.length === 3) add('reversed ROT13', significantBytes(rot13(reverse(bytes))))
  }
  const unescaped = decodeEscapes(bytes, latin1(bytes))
  if (unescaped) add('unescaped', significantBytes(unescaped.bytes), plain)
  return forms
}

export function digestOf(symbols: Uint8Array, salt: string, primitives: Primitives): string {
  const prefix = utf8(`${salt}:`)
  const salted = new Uint8Array(prefix.length + symbols.length)
  salted.set(prefix)
  salted.set(symbols, prefix.length)
  return primitives.sha256(salted)
}

export function signatureOf(value: string, salt: string, primitives: Primitives): Signature {
  if (significantText(value).length < MIN_SIGNIFICANT_LENGTH)
    throw new Error(`A value needs at least ${MIN_SIGNIFICANT_LENGTH} letters or digits`)
  const forms = formsOf(value, keyOf(salt)).map(([outline, symbols]) => ({
    ...outline,
    sha256: digestOf(symbols, salt, primitives),
  }))
  return { version: 1, edges: edgesOf(value), forms }
}

const SHA256 = /^[\da-f]{64}$/
const MAX_COUNT = 2 ** 24
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null
const isList = (value: unknown): value is unknown[] => Array.isArray(value)
const invalid = (field: string) => new Error(`A signature has no valid ${field}`)

function whole(value: unknown, field: string, limit: number, least = 0): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value < limit)
    return value
  throw invalid(field)
}

function readForm(stored: unknown): Signature['forms'][number] {
  if (!isRecord(stored)) throw invalid('form')
  const spelling = SPELLINGS.find((known) => known === stored.spelling)
  if (!spelling) throw invalid('spelling')
  const { sha256 } = stored
  if (typeof sha256 !== 'string' || !SHA256.test(sha256)) throw invalid('sha256')
  const length = whole(stored.length, 'length', MAX_COUNT, MIN_SIGNIFICANT_LENGTH)
  return {
    spelling,
    length,
    at: whole(stored.at, 'window', length - WINDOW + 1),
    probe: whole(stored.probe, 'probe', 2 ** PROBE_BITS),
    check: whole(stored.check, 'check', 2 ** CHECK_BITS),
    sha256,
  }
}

export function readSignature(stored: unknown): Signature {
  if (!isRecord(stored) || stored.version !== 1) throw invalid('version')
  const { edges, forms } = stored
  if (!isList(edges)) throw invalid('edges')
  if (!isList(forms) || forms.length === 0) throw invalid('forms')
  return {
    version: 1,
    edges: [whole(edges[0], 'edges', MAX_COUNT), whole(edges[1], 'edges', MAX_COUNT)],
    forms: forms.map(readForm),
  }
}
