import { MAX_NAMED, type AuditTopic } from './api'
import { AGENT_KINDS, AGENT_NAMES } from '#shared/agents/kinds'
import { plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { fieldAt, isRecord } from '#shared/util/records'
import { ruleTitle } from '#shared/events/explain'
import { describeAnswer, describeRevocation } from './describe-approval'
import { describeRiskChange } from '../policy/api'
import {
  describeLeakResponses,
  describePolicy,
  describeRetention,
  describeReviewSettings,
  describeSpikeSettings,
  describeTripwireChange,
} from './describe-settings'
import { list, text, type Subject } from './subject'

interface Context {
  nameOf: (agent: string) => string
  /** The first event that the action concerns, while it is stored. */
  event?: { rule: string; agent: string | null }
}

type Describe = (subject: Subject, context: Context) => string

/** Events are given as a number, or as runs of ids. */
function eventCount({ events }: Subject): number {
  if (typeof events === 'number') return events
  return list(events).reduce<number>(
    (sum, run) => sum + Number(fieldAt(run, 1)) - Number(fieldAt(run, 0)) + 1,
    0,
  )
}

const events: Describe = (subject, { event, nameOf }) => {
  const count = eventCount(subject)
  // Older actions name nothing themselves.
  const about = 'about' in subject ? list(subject.about) : count === 1 && event ? [event] : []
  const named = about.slice(0, MAX_NAMED).map((one) => {
    const who = text(fieldAt(one, 'agent'))
    return `“${ruleTitle(text(fieldAt(one, 'rule')))}”${who && ` of ${nameOf(who)}`}`
  })
  if (named.length === 0) return plural(count, 'event')
  const all = named.join(', ') + (about.length > MAX_NAMED ? ' and others' : '')
  return count === 1 ? all : `${plural(count, 'event')}: ${all}`
}

const agent: Describe = (subject, { nameOf }) =>
  typeof subject.agent === 'string' ? nameOf(subject.agent) : 'all agents'

function hook({ tool, file }: Subject): string {
  const known = AGENT_KINDS.find((name) => name === tool)
  return `the guard for ${known ? AGENT_NAMES[known] : text(tool)} (${text(file)})`
}

function tripwire({ change, id, ids, kind, path, paths, ...rest }: Subject): string {
  const name = `tripwire ${text(id)}`
  if (change === 'create')
    return `Made the ${text(kind)} ${name}${path ? ` and planted it in ${text(path)}` : ''}`
  if (change === 'watch')
    return `Made ${name}, watching ${list(paths).length === 1 ? text(list(paths)[0]) : plural(list(paths).length, 'path')}`
  if (change === 'import') return `Imported ${plural(list(ids).length, 'decoy')} from Canary`
  if (change === 'accept') return `Accepted the changes under ${name}`
  return change === 'revoke' ? `Revoked ${name}` : describeTripwireChange(name, rest)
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
    resume: (subject, context) =>
      subject.keepOwn ? 'Lifted the halt of all agents' : `Resumed ${agent(subject, context)}`,
    terminate: (subject, context) =>
      subject.hasEnded === false
        ? `Tried to terminate ${agent(subject, context)}, which went on running`
        : `Terminated ${agent(subject, context)}`,
    'clear-suspicion': (...args) => `Cleared the suspicion of ${agent(...args)}`,
    approve: (subject, { nameOf }) => describeAnswer(subject, nameOf),
    deny: (subject, { nameOf }) => describeAnswer(subject, nameOf),
    'revoke-grant': (subject, { nameOf }) => describeRevocation(subject, nameOf),
  },
  settings: {
    install: (subject) => `Installed ${hook(subject)}`,
    uninstall: (subject) => `Removed ${hook(subject)}`,
    policy: describePolicy,
    'risk-policy': describeRiskChange,
    tripwire,
    'add-source': ({ path }) => `Began to watch ${text(path)}`,
    'remove-source': ({ path }) => `Stopped watching ${text(path)}`,
    'leak-response': describeLeakResponses,
    'custom-rule': ({ change, name }) =>
      `${RULE_CHANGES.get(text(change)) ?? 'Changed'} the custom rule ${text(name)}`.trim(),
    'review-settings': describeReviewSettings,
    'spike-settings': describeSpikeSettings,
    notifications: ({ notifies }) => `Turned notifications ${notifies ? 'on' : 'off'}`,
    'start-at-login': ({ isOn }) => `Turned starting at login ${isOn ? 'on' : 'off'}`,
    recording: ({ calls }) =>
      `Began to record ${calls === 'names' ? 'only the tool’s name' : 'a summary'} of each call`,
    retention: describeRetention,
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
    restore: (subject) => `Brought back ${plural(eventCount(subject), 'pruned event')}`,
    gap: ({ count, from, to }) =>
      `Gap in the activity: up to ${plural(Number(count), 'record')} from ${text(from)} to ${text(to)} left the guard’s journal before Perch had read them`,
    erase: () => 'Erased everything',
  },
}

const BY_TYPE = new Map(Object.values(ACTIONS).flatMap((topic) => Object.entries(topic)))

export const typesOf = (topic: AuditTopic) => Object.keys(ACTIONS[topic])

export function describeAction(type: string, subject: unknown, context: Context): string {
  const fields = isRecord(subject) ? subject : {}
  return printable(
    BY_TYPE.get(type)?.(fields, context) ?? `${type}: ${JSON.stringify(fields)}`,
    600,
  )
}
