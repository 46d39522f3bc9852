import type { Command } from 'commander'
import type { PerchEvent } from '#shared/api/events'
import { formatCount } from '#shared/util/plural'
import { pagesOfIds } from '#electron/monitor/query/newest'
import { Selection } from '#electron/monitor/query/selection'
import { withHost } from '#shared/features/export/machine'
import { hostname } from 'node:os'
import { wholeNumber } from '../arguments'
import { filterFor, withFilterOptions, type FilterOptions } from '../event-filters'
import { localTime, toJson } from '#shared/util/plain-output'
import { print, table, warn } from '../output'
import { withSession, type Session } from '../session'

const DEFAULT_TABLE_ROWS = 50
const HEADINGS = ['ID', 'TIME', 'SEVERITY', 'STATE', 'AGENT', 'RULE', 'DETAIL']

interface Options extends FilterOptions {
  json?: boolean
  limit?: number
}

function rowOf(event: PerchEvent, shortIdOf: (id: string) => string): string[] {
  const state = event.acknowledged ? 'acked' : event.alert ? 'ALERT' : '-'
  const agent = event.agent === null ? '-' : shortIdOf(event.agent)
  return [
    String(event.id),
    localTime(event.time),
    event.severity,
    state,
    agent,
    event.rule,
    event.host ? `[${event.host}] ${event.detail}` : event.detail,
  ]
}

async function listEvents(session: Session, options: Options): Promise<void> {
  const { store, index } = session
  const selection = new Selection(index.refresh(), filterFor(session, options))
  if (options.json) {
    for (const ids of pagesOfIds(selection, options.limit))
      await print(store.events.byIds(ids).map((event) => toJson(withHost(event, hostname()))))
    return
  }
  const count = selection.count()
  const limit = options.limit ?? DEFAULT_TABLE_ROWS
  for (const ids of pagesOfIds(selection, limit)) {
    const events = store.events.byIds(ids)
    const shortIdOf = store.agents.shortIds(events.flatMap(({ agent }) => agent ?? []))
    await print(table([HEADINGS, ...events.map((event) => rowOf(event, shortIdOf))]))
  }
  if (count === 0)
    warn(
      index.lastId === 0
        ? 'No events yet. Start `perch` or use `perch import`.'
        : 'No events match.',
    )
  else if (count > limit)
    warn(
      `These are the newest ${formatCount(limit)} of ${formatCount(count)}. Use --limit for more.`,
    )
}

export function addEventsCommand(program: Command): void {
  withFilterOptions(program.command('events'))
    .description('list stored events, newest first')
    .option('--json', 'print one JSON object a line; all events unless --limit is given')
    .option(
      '--limit <n>',
      `at most this many (default without --json: ${DEFAULT_TABLE_ROWS})`,
      wholeNumber(1),
    )
    .action((options: Options) => withSession((session) => listEvents(session, options)))
}
