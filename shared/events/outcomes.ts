import { APPROVAL_OUTCOMES } from '../agents/kinds'
import type { Exposure } from '../detection/leaks/vocabulary'

/** What came of an event. Logs and the database hold these names, so never rename one. */
export const OUTCOMES = [
  'blocked',
  'objected',
  'withheld',
  'not-withheld',
  'reached',
  'may-have-reached',
  'sent',
  'redacted',
  'cleaned',
  'shortened',
  'not-blocked',
  'halt-requested',
  'not-halted',
  'unknown',
  ...APPROVAL_OUTCOMES,
] as const
export type Outcome = (typeof OUTCOMES)[number]

const NAMES = new Set<unknown>(OUTCOMES)
export const isOutcome = (name: unknown): name is Outcome => NAMES.has(name)

/** A refused call can still have shown its value to the model, which wrote it. */
export function leakOutcome(exposure: Exposure, isRefused: boolean): Outcome {
  if (exposure === 'unknown') return 'may-have-reached'
  return exposure === 'reached' && isRefused ? 'blocked' : exposure
}

const WORDS: Record<Outcome, [label: string, sentence: string]> = {
  blocked: ['Blocked', 'The hook refused the call.'],
  objected: [
    'Blocked',
    'The hook objected after the tool had run, so the model may still have seen the result.',
  ],
  withheld: ['Withheld', 'The guard kept the value from the model.'],
  'not-withheld': ['May be seen', 'The value was not taken out, so the model may have seen it.'],
  reached: ['Reached model', 'The model’s provider has received the value.'],
  'may-have-reached': ['May be seen', 'Whether the model received the value is unknown.'],
  sent: ['Sent', 'The guard let the call through, so the value has left with it.'],
  redacted: ['Redacted', 'The hook reports that it removed the value.'],
  cleaned: ['Cleaned', 'The hook reports that it removed the characters.'],
  shortened: ['Shortened', 'The output was replaced by a summary.'],
  'not-blocked': ['Not blocked', 'It was recorded, and nothing was stopped.'],
  'halt-requested': ['Halt requested', 'The guard refuses the agent’s calls until you resume it.'],
  'not-halted': ['Not halted', 'Perch raised this alert and halted no agent for it.'],
  asked: ['Asked', 'The agent was told to ask you in its own prompt before it ran the call.'],
  approved: ['Approved', 'You approved the call.'],
  denied: ['Denied', 'You denied the call, and the guard refused it.'],
  unanswered: ['Unanswered', 'Nobody answered in time, so the guard refused the call.'],
  granted: ['Granted', 'A grant of yours covered the call, so Perch did not ask.'],
  unknown: ['Logged', 'The log does not say whether it was stopped.'],
}

const BLOCKED_BUT_KNOWN =
  'The guard refused the call. The model wrote it, so the model has the value.'

/** Words for people. Code that needs to know what happened reads the outcome itself. */
export function describeOutcome(event: { outcome: Outcome; exposure: Exposure | null }) {
  const [label, sentence] = WORDS[event.outcome]
  const isKnownToModel = event.outcome === 'blocked' && event.exposure === 'reached'
  return { label, sentence: isKnownToModel ? BLOCKED_BUT_KNOWN : sentence }
}
