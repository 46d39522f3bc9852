import { LEAK_CLASSES, type LeakClass } from './types'
import { matchesPattern } from '#shared/util/wildcards'
import { isInside } from '#shared/util/paths'
import { isRecord } from '#shared/util/records'
import { broadIdentityOf, identityOf, type Identifiable } from './identity'

export const LEAK_RESPONSES = ['record', 'mask', 'block'] as const
export type LeakResponse = (typeof LEAK_RESPONSES)[number]

export const SILENCE_SCOPES = ['value', 'rule', 'path'] as const

/** Something that the user has called not sensitive. */
export interface Silence {
  scope: (typeof SILENCE_SCOPES)[number]
  /** A value's identity, a type, or a path in which `*` stands for any text. */
  key: string
  label: string
}

export interface LeakSettings {
  version: 1
  /** A class that is left out is recorded. */
  responses: Partial<Record<LeakClass, LeakResponse>>
  silences: Silence[]
}

export const DEFAULT_LEAK_SETTINGS: LeakSettings = { version: 1, responses: {}, silences: [] }

function readSilence(value: unknown): Silence {
  const { scope: given, key, label } = isRecord(value) ? value : {}
  const scope = SILENCE_SCOPES.find((name) => name === given)
  if (!scope || typeof key !== 'string' || key === '')
    throw new Error('a silence needs a scope and a key')
  return { scope, key, label: typeof label === 'string' ? label : key }
}

/** Checked by hand, like the policy. A misspelt class must not leave masking off without a word. */
export function readLeakSettings(value: unknown): LeakSettings {
  if (!isRecord(value) || value.version !== 1)
    throw new Error('it is not version 1 of the leak settings')
  const { version: _version, responses: given = {}, silences = [], ...unknown } = value
  if (!isRecord(given) || !Array.isArray(silences) || Object.keys(unknown).length > 0)
    throw new Error('it can hold only an object "responses" and a list "silences"')
  const responses: LeakSettings['responses'] = {}
  for (const [name, wanted] of Object.entries(given)) {
    const leakClass = LEAK_CLASSES.find((other) => other === name)
    const response = LEAK_RESPONSES.find((other) => other === wanted)
    if (!leakClass || !response)
      throw new Error(
        `responses must give ${LEAK_RESPONSES.join(', ')} for ${LEAK_CLASSES.join(', ')}`,
      )
    responses[leakClass] = response
  }
  return { version: 1, responses, silences: silences.map(readSilence) }
}

export function isSilenced(silences: Silence[], leak: Identifiable): boolean {
  const { rule, place } = leak
  return silences.some(({ scope, key }) => {
    if (scope === 'path')
      return place !== null && (isInside(place, key) || matchesPattern(key, place))
    if (scope === 'rule') return key === rule
    return key === identityOf(leak) || key === broadIdentityOf(leak)
  })
}
