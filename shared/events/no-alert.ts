import { isCredential } from '../detection/leaks/types'
import type { ParsedEvent } from './model'

/** Why an event is history and not an alert. */
export const NO_ALERT_REASONS = [
  'approved',
  'denied',
  'granted',
  'recorded',
  'sending',
  'harmless',
  'not-critical',
  'not-credential',
  'uncertain',
  'past',
  'silenced',
  'repeat',
] as const
export type NoAlertReason = (typeof NO_ALERT_REASONS)[number]

/** For an event whose `alertPolicy` is `never`. */
export function neverAlertsBecause(event: ParsedEvent): NoAlertReason {
  const { outcome, response, kind } = event
  if (outcome === 'approved' || outcome === 'denied' || outcome === 'granted') return outcome
  if (response === 'record') return event.destination === null ? 'recorded' : 'sending'
  if (event.harmless !== null) return 'harmless'
  if (kind !== 'leak') return 'not-critical'
  return isCredential(event) ? 'uncertain' : 'not-credential'
}

const WORDS: Record<NoAlertReason, [label: string, sentence: string]> = {
  approved: ['you approved it', 'You have already seen this call, and approved it.'],
  denied: ['you denied it', 'You have already seen this call, and denied it.'],
  granted: ['you granted it', 'You had allowed calls like this one in advance.'],
  recorded: ['set to record', 'Your policy sets this rule to record only.'],
  sending: [
    'see the call',
    'A call that carries credentials alerts at most once, and not if you answered it or your policy only records it.',
  ],
  harmless: ['probably harmless', 'The value is probably not live.'],
  'not-critical': ['not critical', 'A finding alerts only when it is critical or was blocked.'],
  'not-credential': [
    'not a credential',
    'Personal and other data is recorded and scored, but there is nothing to rotate.',
  ],
  uncertain: ['not certain', 'The detector is not sure that this is a credential.'],
  past: [
    'from the past',
    'It was imported, found in a saved conversation, or already in its log when Perch began to watch it.',
  ],
  silenced: ['silenced', 'It was marked as not sensitive.'],
  repeat: ['repeat of a value', 'A value alerts once, and another sighting of this one did.'],
}

export function describeNoAlert(reason: NoAlertReason) {
  const [label, sentence] = WORDS[reason]
  return { label, sentence }
}
