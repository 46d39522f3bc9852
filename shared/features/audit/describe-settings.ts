import { CLASS_NAMES } from '#shared/detection/leaks/vocabulary'
import { plural } from '#shared/util/plural'
import { fieldAt } from '#shared/util/records'
import { list, text, type Subject } from './subject'

/** Joins the clauses that apply into one sentence. */
function sentence(opening: string, clauses: (string | false)[]): string {
  const said = clauses.filter(Boolean)
  return said.length > 0 ? `${opening}: ${said.join('; ')}` : opening
}

const either = (value: unknown, yes: string, no: string) =>
  value !== undefined && (value ? yes : no)

function allowlist(outline: unknown): string {
  const tools = plural(Number(fieldAt(outline, 'tools')), 'tool')
  const mode = fieldAt(outline, 'mode')
  if (mode === 'off') return 'any tool may run'
  return mode === 'enforce' ? `only ${tools} may run` : `all but ${tools} are logged`
}

export const describePolicy = (subject: Subject) =>
  sentence('Set the tool policy', [
    allowlist(subject.allowlist),
    either(subject.haltOnCanary, 'a canary halts the agent', 'a canary halts no agent'),
    Number(subject.haltAfterBlocked) > 0 &&
      `an agent is halted after ${plural(Number(subject.haltAfterBlocked), 'blocked call')}`,
    ...list(subject.projects).map((own) => `in ${text(fieldAt(own, 'folder'))}, ${allowlist(own)}`),
  ])

const TRIP_RESPONSES: Subject = {
  alert: 'raises an alert',
  block: 'is blocked',
  halt: 'halts the agent',
}

export const describeTripwireChange = (name: string, subject: Subject) =>
  sentence(`Changed ${name}`, [
    subject.label !== undefined && `it is called “${text(subject.label)}”`,
    either(subject.isPaused, 'it is paused', 'it is armed'),
    subject.onSeen !== undefined && `reading it ${text(TRIP_RESPONSES[text(subject.onSeen)])}`,
    subject.onSent !== undefined && `sending it ${text(TRIP_RESPONSES[text(subject.onSent)])}`,
    either(subject.blocksEdits, 'agents may not edit it', 'agents may edit it'),
  ])

const LEAK_RESPONSES: Subject = { record: 'only recorded', mask: 'masked', block: 'blocked' }

export function describeLeakResponses(subject: Subject): string {
  if (subject.reset) return 'Reset the responses to leaks, and ended every silence'
  return sentence(
    'Changed the response to leaks',
    Object.entries(CLASS_NAMES).map(
      ([key, name]) =>
        key in subject &&
        `what is found under “${name}” is ${text(LEAK_RESPONSES[text(subject[key])])}`,
    ),
  )
}

export function describeReviewSettings(subject: Subject): string {
  if (subject.roleIn) return `Changed the role that reviews assume in ${text(subject.roleIn)}`
  if (!subject.on) return 'Turned transcript review off'
  return sentence('Turned transcript review on', [
    `the judge is of the kind “${text(subject.judge)}”`,
    Boolean(subject.findsLeaks) && 'it also looks for leaks',
    subject.afterEachTurn
      ? `it runs after each turn, up to ${plural(Number(subject.requestsPerHour), 'request')} an hour`
      : 'it runs when asked',
  ])
}

export function describeSpikeSettings({ reset, sensitivity, haltOnSpike }: Subject): string {
  if (reset) return 'Made spike detection learn anew'
  return sentence('Changed spike detection', [
    sensitivity !== undefined && `its sensitivity is ${text(sensitivity)}`,
    either(haltOnSpike, 'a spike halts its agent', 'a spike halts no agent'),
  ])
}

const keptFor = (days: unknown) =>
  typeof days === 'number' ? `for ${plural(days, 'day')}` : 'for good'

export const describeRetention = ({ eventDays, activityDays, megabytes }: Subject) =>
  sentence('Changed retention', [
    `events are kept ${keptFor(eventDays)}`,
    `activity is kept ${keptFor(activityDays)}`,
    megabytes ? `the size limit is ${text(megabytes)} MB` : 'there is no size limit',
  ])
