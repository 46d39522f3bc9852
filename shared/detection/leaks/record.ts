import { distinct } from '#shared/util/distinct'
import type { Confidence, Found } from '../model'
import { CUSTOM_CREDENTIAL, isBuiltInType, leakType, type LeakClass } from './types'
import { maskValue } from '../mask'
import { harmlessReason } from './harmless'
import { identityOf, isTooRandomToGuess, type Identifiable } from './identity'
import type { Exposure, Origin } from './vocabulary'

/** Where a value turned up. */
export interface Sighting {
  origin: Origin
  tool: string | null
  /** The file that held it, already free of sensitive values. */
  place: string | null
  /** Its line in that file. */
  line?: number
}

/** A line of Canary's `leaks.jsonl` with Perch's own keys, but for its time, session and folder. */
export interface LeakRecord {
  type: string
  value: string
  detector: 'regex' | 'custom' | typeof CUSTOM_CREDENTIAL | 'llm'
  confidence: Confidence
  value_id?: string
  /** The variable, key or option that held a credential. */
  variable?: string
  doubt?: Found['doubt']
  /** Only for a custom rule. */
  class?: LeakClass
  source: string
  file_line?: number
  origin: Origin
  tool?: string
  exposure: Exposure
  action?: 'block' | 'redact'
  /** The host or server that a call addressed it to. */
  destination?: string
  /** With a destination: whether this record is its call's one alert. */
  response?: 'alert' | 'record'
}

export type Fingerprint = (value: string) => string | undefined

const MAX_NAME_LENGTH = 80

export function recordOf(
  found: Found,
  { origin, tool, place, line }: Sighting,
  exposure: Exposure,
  fingerprint: Fingerprint,
): LeakRecord {
  const isSecret = (found.class ?? leakType(found.type).class) === 'secret'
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
    variable: isSecret ? found.name?.slice(0, MAX_NAME_LENGTH) : undefined,
    doubt: found.doubt,
    class: found.class,
    file_line: place === null ? undefined : line,
    source: place === null ? 'transcript' : `file:${place}`,
    origin,
    tool: tool ?? undefined,
    exposure,
  }
}

/** Within one session the project makes no difference, and can be left out. */
export function identifiable(record: LeakRecord, project: string | null = null): Identifiable {
  const { type, value, value_id, source, variable, file_line } = record
  return {
    rule: type,
    value,
    fingerprint: value_id ?? null,
    place: placeOf(source),
    variable,
    placeLine: file_line,
    project,
  }
}

export const placeOf = (source: string) =>
  source.startsWith('file:') ? source.slice('file:'.length) : null

export const identityOfRecord = (record: LeakRecord) => identityOf(identifiable(record))

/** The monitor comes to the same answer when it reads the record. */
export const isHarmless = (record: LeakRecord, project: string | null) =>
  harmlessReason({
    ...identifiable(record),
    project,
    confidence: record.confidence,
    doubt: record.doubt,
  }) !== null

/** Of a value that stands in several places, keeps the sighting that is likeliest to be live. */
export function likeliestOfEach<Leak extends { found: Found; record: LeakRecord }>(
  leaks: Leak[],
  project: string | null,
): Leak[] {
  const rank = ({ record }: Leak) =>
    2 * +!isHarmless(record, project) + +(record.confidence === 'high')
  return distinct(
    leaks,
    ({ found }) => found.value,
    ({ found, record }) => `${identityOfRecord(record)}\n${found.value}`,
    (leak, known) => rank(leak) > rank(known),
  )
}

/** Keeps the first of each type in one step. A table of a million addresses is one matter, not a million. */
export function withinLimit(): (record: LeakRecord) => boolean {
  const counts = new Map<string, number>()
  return ({ type, class: own }) =>
    counts.set(type, (counts.get(type) ?? 0) + 1).get(type)! <=
    ((own ?? leakType(type).class) === 'secret' ? 500 : 100)
}
