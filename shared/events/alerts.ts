import { isCredential } from '../detection/leaks/types'
import type { ParsedEvent } from './model'
import type { Outcome } from './outcomes'

export type AlertPolicy = 'always' | 'once-per-value' | 'never'

export const TRIP_RULES = [
  'canary_tripped',
  'canary_exfil',
  'canary_leak',
  'tripwire_sent',
  'tripwire_seen',
]

export function isTrip(rule: string): boolean {
  return TRIP_RULES.includes(rule)
}

/** What the Live screen keeps in view until it is acknowledged. */
export const UNMISSABLE_RULES = [
  ...TRIP_RULES,
  'file_changed',
  'file_added',
  'file_deleted',
  'hook_missing',
]

const DECIDED_BY_USER: Outcome[] = ['approved', 'denied', 'granted']

/** Whether an event needs a person, provided that it arrived while its log was being watched. */
export function alertPolicy(event: ParsedEvent): AlertPolicy {
  if (isTrip(event.rule)) return 'always'
  if (event.response === 'record' || DECIDED_BY_USER.includes(event.outcome)) return 'never'
  if (event.response || event.exposure === 'sent' || event.action === 'block') return 'always'
  if (event.kind === 'finding') {
    return event.severity === 'critical' ? 'always' : 'never'
  }
  if (event.kind === 'leak') {
    const isSure = event.confidence === 'high' || event.confidence === 'certain'
    return isSure && isCredential(event) && event.harmless === null ? 'once-per-value' : 'never'
  }
  return 'always'
}
