import type { AuditTopic } from './api'
import { AGENT_KINDS, AGENT_NAMES } from '#shared/agents/kinds'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { fieldAt, isRecord } from '#shared/util/records'
import { ruleTitle } from '#shared/events/explain'
import { describeAnswer, describeRevocation } from './describe-approval'
import { describeRiskChange } from '../policy/api'

interface Context {
  nameOf: (agent: string) => string
  /** The rule of the first event that the action concerns. */
  rule?: string
}

type Subject = Record<string, unknown>
type Describe = (subject: Subject, context: Context) => string

const text = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : ''
const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** Events are given as a number, or as runs of ids. */
function eventCount({ events }: Subject): number {
  if (typeof events === 'number') return events
  return list(events).reduce<number>(
    (sum, run) => sum + Number(fieldAt(run, 1)) - Number(fieldAt(run, 0)) + 1,
    0,
  )
}

const events: Describe = (subject, { rule }) =>
  eventCount(subject) === 1 && rule ? `“${ruleTitle(rule)}”` : plural(eventCount(subject), 'event')

const agent: Describe = (subject, { nameOf }) =>
  typeof subject.agent === 'string' ? nameOf(subject.agent) : 'all agents'

function hook({ tool, file }: Subject): string {
  const known = AGENT_KINDS.find((name) => name === tool)
  return `the guard for ${known ? AGENT_NAMES[known] : text(tool)} (${text(file)})`
}

/** "is paused: yes, on seen: block" */
function settings(subject: Subject): string {
  const inWords = (value: unknown): string => {
    if (typeof value === 'boolean') return value ? 'yes' : 'no'
    if (Array.isArray(value)) return value.map(inWords).join(', ') || 'none'
    return isRecord(value) ? `(${settings(value)})` : text(value) || 'none'
  }
  return Object.entries(subject)
    .filter(([key]) => key !== 'version')
    .map(
      ([key, value]) =>
        `${key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}: ${inWords(value)}`,
    )
    .join(', ')
}

function tripwire({ change, id, ids, kind, path, paths, ...rest }: Subject): string {
  const name = `tripwire ${text(id)}`
  if (change === 'create')
    return `Made the ${text(kind)} ${name}${path ? ` and planted it in ${text(path)}` : ''}`
  if (change === 'watch')
    return `Made ${name}, watching ${list(paths).length === 1 ? text(list(paths)[0]) : plural(list(paths).length, 'path')}`
  if (change === 'import') return `Imported ${plural(list(ids).length, 'decoy')} from Canary`
  if (change === 'accept') return `Accepted the changes under ${name}`
  return change === 'revoke' ? `Revoked ${name}` : `Changed ${name}: ${settings(rest)}`
}

const snooze: Describe = (subject, context) => {
  const target = subject.rule ? `“${ruleTitle(text(subject.rule))}”` : agent(subject, context)
  if (typeof subject.until !== 'number') return `Ended the snooze of ${target}`
  return `Snoozed ${target} until ${new Date(subject.until).toISOString().slice(0, 16).replace('T', ' ')} UTC`
}

const RULE_CHANGES = new Map([
  ['add', 'Added'],
  ['enable', 'Enabled'],
  ['disable', 'Disabled'],
  ['remove', 'Removed'],
  ['import', 'Imported'],
])

const ACTIONS: Record<AuditTopic, Record<string, Describe>> = {
  alerts: {
    acknowledge: (...args) => `Acknowledged ${events(...args)}`,
    reopen: (...args) => `Reopened ${events(...args)}`,
    snooze,
    rotate: ({ rule, value, isRotated }) =>
      `Marked ${ruleTitle(text(rule))} ${text(value)} as ${isRotated ? '' : 'not '}rotated`,
    silence: ({ scope, label, isSilenced }) =>
      `Called the ${text(scope)} ${text(label)} ${isSilenced ? 'not sensitive' : 'sensitive again'}`,
  },
  agents: {
    halt: (...args) => `Halted ${agent(...args)}`,
    resume: (...args) => `Resumed ${agent(...args)}`,
    terminate: (...args) => `Terminated ${agent(...args)}`,
    approve: (subject, { nameOf }) => describeAnswer(subject, nameOf),
    deny: (subject, { nameOf }) => describeAnswer(subject, nameOf),
    'revoke-grant': (subject, { nameOf }) => describeRevocation(subject, nameOf),
  },
  settings: {
    install: (subject) => `Installed ${hook(subject)}`,
    uninstall: (subject) => `Removed ${hook(subject)}`,
    policy: (subject) => `Changed the policy to ${settings(subject)}`,
    'risk-policy': describeRiskChange,
    tripwire,
    'add-source': ({ path }) => `Began to watch ${text(path)}`,
    'remove-source': ({ path }) => `Stopped watching ${text(path)}`,
    'leak-response': (subject) => `Changed the response to leaks: ${settings(subject)}`,
    'custom-rule': ({ change, name }) =>
      `${RULE_CHANGES.get(text(change)) ?? 'Changed'} the custom rule ${text(name)}`.trim(),
    'review-settings': (subject) => `Changed transcript review: ${settings(subject)}`,
    'spike-settings': (subject) => `Changed spike detection: ${settings(subject)}`,
    recording: ({ calls }) =>
      `Began to record ${calls === 'names' ? 'only the tool’s name' : 'a summary'} of each call`,
    retention: ({ eventDays, activityDays, megabytes }) =>
      `Changed retention to ${settings({ eventDays, activityDays, megabytes })}`,
  },
  data: {
    import: (subject) =>
      `Imported ${plural(eventCount(subject), 'event')} from ${list(subject.paths).map(text).join(', ')}`,
    export: (subject) =>
      subject.follow === 'started'
        ? `Began to follow events as ${text(subject.format)}${subject.path ? ` into ${text(subject.path)}` : ''}`
        : `Exported ${plural(eventCount(subject), 'event')} as ${text(subject.format)}${subject.path ? ` to ${text(subject.path)}` : ''}`,
    review: (subject, context) =>
      `Asked for a review of ${text(subject.path) || agent(subject, context)}`,
    prune: (subject) => `Pruned ${plural(eventCount(subject), 'event')}`,
    erase: () => 'Erased everything',
  },
}

const BY_TYPE = new Map(Object.values(ACTIONS).flatMap((topic) => Object.entries(topic)))

export const typesOf = (topic: AuditTopic) => Object.keys(ACTIONS[topic])

export function describeAction(type: string, subject: unknown, context: Context): string {
  const fields = isRecord(subject) ? subject : {}
  return printable(BY_TYPE.get(type)?.(fields, context) ?? `${type}: ${settings(fields)}`, 600)
}
