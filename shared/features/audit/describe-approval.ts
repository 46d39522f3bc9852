import { ruleTitle } from '#shared/events/explain'
import { isRecord, nonEmptyString } from '#shared/util/records'

type Subject = Record<string, unknown>
type NameOf = (agent: string) => string

const text = (value: unknown) => nonEmptyString(value) ?? ''
const who = ({ agent }: Subject, nameOf: NameOf) => (text(agent) ? nameOf(text(agent)) : 'an agent')
const what = ({ rule, subject }: Subject) => `“${ruleTitle(text(rule))}” (${text(subject)})`

export function describeAnswer(subject: Subject, nameOf: NameOf): string {
  const concerns = [subject.concerns].flat().filter(isRecord).map(what).join(' and ')
  const agent = who(subject, nameOf)
  const words = new Map([
    ['once', `Allowed ${concerns} once for ${agent}`],
    ['session', `Allowed ${concerns} for the session of ${agent}`],
    ['project', `Allowed ${concerns} for every agent in ${text(subject.project)}`],
    ['prompt', `Allowed ${concerns} in the prompt of ${agent}`],
    ['prompt-denied', `Did not allow ${concerns} in the prompt of ${agent}`],
  ])
  return words.get(text(subject.answer)) ?? `Denied ${concerns} to ${agent}`
}

export function describeRevocation(subject: Subject, nameOf: NameOf): string {
  const holder = subject.scope === 'project' ? text(subject.project) : who(subject, nameOf)
  return `Revoked the grant of ${what(subject)} for ${holder}`
}
