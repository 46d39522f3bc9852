import type { Command } from 'commander'
import { formatCount, plural } from '#shared/util/plural'
import { lifetimeStats } from '#electron/monitor/features/status/index'
import { toJson } from '#shared/util/plain-output'
import { print, table } from '../output'
import { withSession } from '../session'

const MAX_RULES_SHOWN = 15

function section(heading: string, counts: [string, number][]): string[] {
  if (counts.length === 0) return []
  return ['', heading, ...table(counts.map(([name, count]) => ['', name, formatCount(count)]))]
}

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .description('show lifetime totals')
    .option('--json', 'print one JSON object')
    .action((options: { json?: boolean }) =>
      withSession(async (session) => {
        const { openAlerts } = await session.call('status', {})
        const stats = { ...lifetimeStats(session.store), openAlerts }
        if (options.json) return print(toJson(stats))
        return print([
          `${plural(stats.events, 'event')}, ${plural(openAlerts, 'open alert')}, ${plural(stats.badLines, 'bad line')}`,
          `${plural(stats.leaks, 'leak')}: score ${stats.leakScore}, grade ${stats.grade}`,
          ...section('By severity', Object.entries(stats.bySeverity)),
          ...section('Top rules', Object.entries(stats.byRule).slice(0, MAX_RULES_SHOWN)),
        ])
      }),
    )
}
