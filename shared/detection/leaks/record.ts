import type { Confidence, Found } from '../model'
import { CUSTOM_CREDENTIAL, isBuiltInType, leakType } from './types'
import { maskValue } from '../mask'
import { identityOf, isTooRandomToGuess, type Identifiable } from './identity'
import type { Exposure, Origin } from './vocabulary'

/** Where a value turned up. */
export interface Sighting {
  origin: Origin
  tool: string | null
  /** The file that held it, already free of sensitive values. */
  place: string | null
}

/** A line of Canary's `leaks.jsonl` with Perch's own keys, but for its time, session and folder. */
export interface LeakRecord {
  type: string
  value: string
  detector: 'regex' | 'custom' | typeof CUSTOM_CREDENTIAL | 'llm'
  confidence: Confidence
  value_id?: string
  source: string
  origin: Origin
  tool?: string
  exposure: Exposure
  action?: 'block' | 'redact'
}

export type Fingerprint = (value: string) => string | undefined

export function recordOf(
  found: Found,
  { origin, tool, place }: Sighting,
  exposure: Exposure,
  fingerprint: Fingerprint,
): LeakRecord {
  return {
    type: found.type,
    value: maskValue(found.value),
    detector: isBuiltInType(found.type)
      ? 'regex'
      : found.class === 'secret'
        ? CUSTOM_CREDENTIAL
        : 'custom',
    confidence: found.confidence,
    value_id: isTooRandomToGuess(found) ? fingerprint(found.value) : undefined,
    source: place === null ? 'transcript' : `file:${place}`,
    origin,
    tool: tool ?? undefined,
    exposure,
  }
}

export function identifiable({ type, value, value_id, source }: LeakRecord): Identifiable {
  return { rule: type, value, fingerprint: value_id ?? null, place: placeOf(source) }
}

export const placeOf = (source: string) =>
  source.startsWith('file:') ? source.slice('file:'.length) : null

export const identityOfRecord = (record: LeakRecord) => identityOf(identifiable(record))

/** Keeps the first of each type in one step. A table of a million addresses is one matter, not a million. */
export function withinLimit(): (record: LeakRecord) => boolean {
  const counts = new Map<string, number>()
  return ({ type }) =>
    counts.set(type, (counts.get(type) ?? 0) + 1).get(type)! <=
    (leakType(type).class === 'secret' ? 500 : 100)
}
