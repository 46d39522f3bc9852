import { InvalidArgumentError, Option, type Command } from 'commander'
import { SNOOZE_SCOPE } from '#shared/features/alerts/snoozes'
import { MAX_SNOOZE_MS, type SnoozeTarget } from '#shared/features/alerts/api'
import { findingGuide } from '#shared/events/finding-guides'
import { UserError } from '#shared/util/errors'
import { localTime, toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { HOUR_MS } from '#shared/util/time'
import { findAgent } from '../agent-id'
import { durationOf } from '../arguments'
import { print, table, warn } from '../output'
import { withSession, type Session } from '../session'

const DEFAULT_MS = HOUR_MS

interface Options {
  rule?: string
  agent?: string
  for?: number
  end?: boolean
  json?: boolean
}

function snoozeLength(text: string): number {
  const ms = Math.round(durationOf(text) ?? 0)
  if (ms > 0 && ms <= MAX_SNOOZE_MS) return ms
  throw new InvalidArgumentError('Expected a length such as 15m, 2h or 7d, of at most 30d.')
}

function targetOf({ store }: Session, { rule, agent, end }: Options): SnoozeTarget {
  if (rule) {
    const isKnown = findingGuide(rule) ?? store.events.totals().some((seen) => seen.rule === rule)
    if (!isKnown && !end) warn(`No event so far has the rule "${rule}". Check its spelling.`)
    return { rule }
  }
  if (!agent) throw new UserError('Say what to snooze with --rule or --agent.')
  const id = findAgent(store.agents.recent(-1), agent)?.id ?? (end ? agent : undefined)
  if (!id) throw new UserError(`No agent matches "${agent}". \`perch agents\` lists them.`)
  return { agent: id }
}

async function list({ call }: Session, isJson: boolean | undefined): Promise<void> {
  const { snoozes } = await call('alerts.settings', {})
  if (isJson) {
    return print(
      snoozes.map(({ target, name, until }) => toJson({ ...target, name, until: new Date(until) })),
    )
  }
  const rows = snoozes.map(({ target, name, until }) => [
    'rule' in target ? `rule ${target.rule}` : `agent ${target.agent}`,
    localTime(until),
    name,
  ])
  return print(rows.length > 0 ? table([['SNOOZED', 'UNTIL', 'NAME'], ...rows]) : 'No snoozes.')
}

async function change(session: Session, options: Options): Promise<string> {
  const target = targetOf(session, options)
  if (options.end) {
    const { wasSnoozed } = await session.call('alerts.endSnooze', { target })
    return wasSnoozed ? 'The snooze has ended.' : 'That was not snoozed.'
  }
  const forMs = options.for ?? DEFAULT_MS
  const { name, until } = await session.call('alerts.snooze', { target, forMs })
  return `Snoozed "${printable(name)}" until ${localTime(until)}.\n${SNOOZE_SCOPE}`
}

export function addSnoozeCommand(program: Command): void {
  program
    .command('snooze')
    .description('silence notifications for a rule or an agent; with neither, list the snoozes')
    .addOption(new Option('--rule <rule>', 'as `perch events` prints it').conflicts('agent'))
    .option('--agent <id>', 'an id, the start of one, or a nickname')
    .option('--for <length>', 'such as 15m, 2h or 7d (default: 1h)', snoozeLength)
    .addOption(new Option('--end', 'end the snooze now').conflicts('for'))
    .option('--json', 'print the snoozes in force, one JSON object a line')
    .action(({ json, ...options }: Options) =>
      withSession(async (session) => {
        const message = Object.keys(options).length > 0 ? await change(session, options) : null
        await (message && !json ? print(message) : list(session, json))
      }),
    )
}
