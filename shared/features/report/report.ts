import { ruleTitle } from '#shared/events/explain'
import { originLabel } from '#shared/events/origins'
import { describeOutcome } from '#shared/events/outcomes'
import { formatCount, plural } from '#shared/util/plural'
import { STATE_WORDS } from '../agents/api'
import type { Credential } from '../leaks/api'
import {
  callText,
  outcomeOfCall,
  stepInWords,
  type SessionOverview,
  type Step,
} from '../sessions/api'
import type { EventGroup, Incident, Part } from './incident'
import { blocks, code, codeList, item, prose, utcTime } from './markdown'

const MAX_TARGETS = 20

const section = (title: string, lines: string[], ifEmpty: string) =>
  blocks(`## ${title}`, lines.length > 0 ? lines : ifEmpty)

const leftOut = (count: number, noun: string) =>
  count > 0 ? [item(`And ${plural(count, `more ${noun}`)}.`)] : []

const timeOf = (event: { time: string }) => utcTime(Date.parse(event.time))

function eventItem({ first, last, count, call }: EventGroup): string {
  const { label, sentence } = describeOutcome(first)
  const repeats = count > 1 ? `, ${formatCount(count)} times until ${timeOf(last)}` : ''
  const files = call ? [...call.reads, ...call.writes] : []
  return item(
    `${timeOf(first)}: ${prose(ruleTitle(first.rule))} (${first.severity}, event ${first.id}${repeats})`,
    first.detail !== '' && `Evidence: ${code(first.detail)}`,
    call && `Call: ${code(callText(call))}`,
    files.length > 0 && `Files: ${codeList(files)}`,
    !!call?.hosts.length && `Hosts: ${codeList(call.hosts)}`,
    `${label}. ${sentence}`,
  )
}

function stepItem(step: Step): string {
  const { words, text } = stepInWords(step)
  const parts = [prose(words), text && code(text)].filter(Boolean)
  const said = step.type === 'call' ? parts.toReversed().join(': ') : parts.join(': ')
  const isSubagents = step.type !== 'action' && step.subagent !== null
  return item(`${utcTime(step.time)}${isSubagents ? ' (subagent)' : ''}: ${said}`)
}

function credentialItem({ title, value, variable, places, sentTo, revoke }: Credential): string {
  const files = places.flatMap(({ file }) => file ?? [])
  return item(
    `Rotate ${prose(title)} ${code(value ?? '')}${variable ? `, named ${code(variable)}` : ''}`,
    files.length > 0 && `Found in ${codeList(files)}`,
    sentTo.length > 0 && `Sent to ${codeList(sentTo)}`,
    `How: ${prose(revoke)}`,
  )
}

const decoyItem = ({ label, path, isUsersOwn }: Incident['decoys'][number]) =>
  item(
    `The decoy ${code(label)}${path ? ` in ${code(path)}` : ''} was tripped. ` +
      (isUsersOwn
        ? 'Its text is your own: rotate it if it is a real secret.'
        : 'It opens nothing, and needs no rotating.'),
  )

function answerItems({ first, openAlerts, acknowledgements }: EventGroup): string[] {
  const what = `${prose(ruleTitle(first.rule))} (event ${first.id})`
  const answers = acknowledgements.map(({ time, origin, note, count }) =>
    item(
      `${utcTime(time)}: Acknowledged ${originLabel(origin)}: ${what}${count > 1 ? `, ${formatCount(count)} times` : ''}`,
      note !== null && `Note: ${code(note)}`,
    ),
  )
  return openAlerts > 0 ? [...answers, item(`Still open: ${what}`)] : answers
}

function targetItems(label: string, { items, total }: SessionOverview['hosts']): string[] {
  const named = items
    .slice(0, MAX_TARGETS)
    .map(({ name, calls, stopped }) => code(name) + (stopped === calls ? ' (stopped)' : ''))
  const rest = total > named.length ? ` and ${formatCount(total - named.length)} more` : ''
  return total > 0 ? [item(`${label}: ${named.join(', ')}${rest}`)] : []
}

function agentItems({ agent, overview }: Incident): string[] {
  if (!agent || !overview) return [item('The event names no agent.')]
  return [
    item(`Agent: ${code(agent.name)}, now ${STATE_WORDS[agent.state]}`),
    item(`Session: ${code(agent.id)}`),
    ...(agent.project ? [item(`Project: ${code(agent.project)}`)] : []),
    item(
      `Active from ${utcTime(agent.startedAt)} to ${utcTime(agent.lastActivityAt)}, with ${plural(overview.calls, 'recorded call')} and ${plural(overview.events, 'event')}`,
    ),
  ]
}

const listed = <Item>(
  { items, total }: Part<Item>,
  itemOf: (one: Item) => string,
  noun: string,
) => [...items.map(itemOf), ...leftOut(total - items.length, noun)]

/** Markdown for a ticket. */
export function reportOf(incident: Incident): string {
  const { event, groups, stopped, responses, stretches, overview, head } = incident
  const shownEvents = groups.items.reduce((sum, { count }) => sum + count, 0)
  const targets = overview && [
    ...targetItems('Hosts', overview.hosts),
    ...targetItems('Files changed', overview.writes),
    ...targetItems('Files read', overview.reads),
  ]
  return `${blocks(
    `# Incident report${event ? `: ${prose(ruleTitle(event.rule))} (event ${event.id})` : ''}`,
    agentItems(incident),
    section(
      'What happened',
      [...groups.items.map(eventItem), ...leftOut(groups.total - shownEvents, 'event')],
      'Perch recorded no finding or leak in this session.',
    ),
    section(
      'What was stopped',
      listed(
        stopped,
        (call) => item(`${utcTime(call.time)}: ${code(callText(call))}: ${outcomeOfCall(call)}`),
        'call',
      ),
      'Perch’s guard has no record of refusing a call here.',
    ),
    section(
      'What to rotate',
      [...incident.credentials.map(credentialItem), ...incident.decoys.map(decoyItem)],
      'None of these events exposed a credential that is still on the list to rotate.',
    ),
    section(
      'Who responded',
      [...groups.items.flatMap(answerItems), ...listed(responses, stepItem, 'action')],
      'Nothing was acknowledged, halted or approved.',
    ),
    stretches.length > 0 &&
      blocks(
        '## Steps',
        stretches.map((steps) => steps.map(stepItem).join('\n')).join('\n\nLater:\n\n'),
      ),
    !!targets?.length && blocks('## Hosts and files of the whole session', targets),
    blocks(
      '## About this report',
      `Perch ${incident.version} made it at ${utcTime(incident.madeAt)}. All times are UTC. Values are masked, and a call shows only its programs, options, paths and hosts.`,
      head &&
        `The head of the audit chain was ${code(head)}. To check the history against it later, run ${code('perch verify --head')} with that text.`,
    ),
  )}\n`
}
