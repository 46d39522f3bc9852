import type { Command } from 'commander'
import { wholeNumber } from '../arguments'
import { localTime, toJson } from '#shared/util/plain-output'
import { print, table, warn } from '../output'
import { withSession } from '../session'

const DEFAULT_TABLE_ROWS = 50
const PAGE = 1000

export function addAuditCommand(program: Command): void {
  program
    .command('audit')
    .description('list what was done in Perch, when and from where, newest first')
    .option('--json', 'print one JSON object a line; all of them unless --limit is given')
    .option(
      '--limit <n>',
      `at most this many (default without --json: ${DEFAULT_TABLE_ROWS})`,
      wholeNumber(1),
    )
    .action(
      ({
        json,
        limit = json ? Infinity : DEFAULT_TABLE_ROWS,
      }: {
        json?: boolean
        limit?: number
      }) =>
        withSession(async ({ call }) => {
          for (let offset = 0; offset < limit; offset += PAGE) {
            const { entries, total } = await call('history.audit', {
              offset,
              limit: Math.min(PAGE, limit - offset),
            })
            if (total === 0 && !json) warn('Nothing has been done yet.')
            if (entries.length === 0) return
            const rows = entries.map(({ time, origin, text, note }) => [
              localTime(time),
              origin,
              note ? `${text} (${note})` : text,
            ])
            await print(json ? entries.map(toJson) : table([['TIME', 'FROM', 'ACTION'], ...rows]))
          }
        }),
    )
}
