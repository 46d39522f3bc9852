import type { Command } from 'commander'
import { AGENT_NAMES } from '#shared/agents/kinds'
import { FLAG_WORDS, KIND_WORDS, type InventoryItem } from '#shared/features/inventory/api'
import { localTime, toJson } from '#shared/util/plain-output'
import { printable } from '#shared/util/printable'
import { fullPath } from '../arguments'
import { print, warn } from '../output'
import { withSession } from '../session'

const iso = (time: number | null) => (time === null ? null : new Date(time).toISOString())
const day = (time: number) => localTime(time).slice(0, 10)
const headingOf = ({ agent, project }: InventoryItem) =>
  `${AGENT_NAMES[agent]}, ${project === null ? 'everywhere' : `in ${project}`}`

function linesOf({
  kind,
  name,
  what,
  file,
  appearedAt,
  lastUsedAt,
  flags,
}: InventoryItem): string[] {
  const use = lastUsedAt === null ? 'no use seen' : `last used ${day(lastUsedAt)}`
  return [
    `  ${KIND_WORDS[kind][0]} ${name}${what ? `, which ${what}` : ''}`,
    `    ${file}, there by ${day(appearedAt)}, ${use}`,
    ...flags.map(({ type, text }) => `    ${FLAG_WORDS[type].toUpperCase()}: ${text}`),
  ]
}

export function addInventoryCommand(program: Command): void {
  program
    .command('inventory')
    .description(
      'list what steers each agent: MCP servers, hooks, skills and more; it runs none of them',
    )
    .option('--project <dir>', 'look at this project too, in place of the current folder', fullPath)
    .option('--json', 'print one JSON object a line')
    .action(({ json, project = process.cwd() }: { json?: boolean; project?: string }) =>
      withSession(async ({ call }) => {
        const { items, problems } = await call('inventory.list', { project })
        problems.forEach(warn)
        if (json)
          return print(
            items.map((item) =>
              toJson({
                ...item,
                appearedAt: iso(item.appearedAt),
                lastUsedAt: iso(item.lastUsedAt),
              }),
            ),
          )
        if (items.length === 0) return warn('Nothing steers your agents beyond their defaults.')
        const lines = [...new Set(items.map(headingOf))].flatMap((heading) => [
          heading,
          ...items.filter((item) => headingOf(item) === heading).flatMap(linesOf),
        ])
        return print(lines.map((line) => printable(line)))
      }),
    )
}
