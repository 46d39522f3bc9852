import { hostname } from 'node:os'
import { Option, type Command } from 'commander'
import type { EventFilter } from '#shared/api/events'
import { EVENT_KINDS, type EventKind } from '#shared/events/vocabulary'
import { SEVERITIES, type Severity } from '#shared/util/severity'
import type { Workspace } from '../monitor/workspace'
import { findAgent } from './agent-id'
import { fullPath, moment, namesFrom, several } from './arguments'

export interface FilterOptions {
  search?: string
  since?: number
  until?: number
  agent?: string
  severity?: Severity[]
  kind?: EventKind[]
  rule?: string[]
  project?: string[]
  source?: string[]
  machine?: string[]
  open?: boolean
  acknowledged?: boolean
}

/** The options by which every command that lists events picks them. */
export function withFilterOptions(command: Command): Command {
  return command
    .option('--search <text>', 'holding each of these words, in any letter case')
    .option(
      '--since <when>',
      'at or after an age (15m, 2h, 7d) or a time (UTC unless it has a zone)',
      moment,
    )
    .option('--until <when>', 'at or before an age or a time', moment)
    .option('--agent <id>', 'of this agent; a unique start of its id is enough')
    .option(
      '--severity <levels>',
      'of exactly these severities, such as critical,high',
      namesFrom(SEVERITIES),
    )
    .option('--kind <kinds>', `of these kinds: ${EVENT_KINDS.join(', ')}`, namesFrom(EVENT_KINDS))
    .option('--rule <name>', 'of this rule or leak type; can be repeated', several(String))
    .option('--project <dir>', 'in this project folder; can be repeated', several(fullPath))
    .option('--source <path>', 'read from this file or folder; can be repeated', several(fullPath))
    .option(
      '--machine <name>',
      'from this machine, by the name in its export; can be repeated',
      several(String),
    )
    .option('--open', 'only alerts that are not acknowledged')
    .addOption(new Option('--acknowledged', 'only acknowledged events').conflicts('open'))
}

export function filterFor({ store }: Workspace, options: FilterOptions): EventFilter {
  const { search, since, until, agent, severity, kind, rule, project, source, open, acknowledged } =
    options
  return {
    search,
    from: since,
    to: until === undefined ? undefined : until + 1,
    severities: severity,
    kinds: kind,
    rules: rule,
    projects: project,
    sources: source,
    machines: options.machine?.flatMap((name) => (name === hostname() ? [name, ''] : name)),
    agents:
      agent === undefined ? undefined : [findAgent(store.agents.recent(-1), agent)?.id ?? agent],
    acknowledged,
    ...(open && { alertsOnly: true, acknowledged: false }),
  }
}
