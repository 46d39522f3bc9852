import type { Command } from 'commander'
import type { SourceStatus } from '#shared/features/sources/api'
import { UserError } from '#shared/util/errors'
import { formatCount } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { fullPath, several } from '../arguments'
import { localTime, toJson } from '#shared/util/plain-output'
import { print, table, warn } from '../output'
import { withSession, type Session } from '../session'

const BAD_LINES_SHOWN = 5

function rowOf(source: SourceStatus): string[] {
  const lastLine = source.lastLineAt === null ? 'never' : localTime(source.lastLineAt)
  return [
    source.state,
    formatCount(source.events),
    formatCount(source.badLines),
    lastLine,
    source.path,
  ]
}

async function listSources(session: Session, asJson: boolean): Promise<void> {
  const { sources, problem } = await session.call('status', {})
  if (problem) throw new UserError(problem)
  if (!asJson)
    await print(
      table([['STATE', 'EVENTS', 'BAD LINES', 'LAST LINE', 'PATH'], ...sources.map(rowOf)]),
    )
  for (const source of sources) {
    const latestBadLines = await session.call('sources.badLines', { path: source.path })
    const lastLineAt = source.lastLineAt && new Date(source.lastLineAt).toISOString()
    const notes = [
      ...(source.problem ? [`${source.path}: ${source.problem}`] : []),
      ...latestBadLines
        .slice(0, BAD_LINES_SHOWN)
        .map(({ file, line, cause }) => `${file}:${line}: ${cause}`),
    ]
    await print(
      asJson
        ? toJson({ ...source, lastLineAt, latestBadLines })
        : notes.map((note) => printable(note)),
    )
  }
  if (!asJson && !session.hasMonitor())
    warn('No monitor is running, so no source is being read. Start one with `perch`.')
}

export function addSourcesCommand(program: Command): void {
  const sources = program
    .command('sources')
    .description('show the logs that are watched, and their state')
    .option('--json', 'print one JSON object a line')
    .action(({ json = false }: { json?: boolean }) =>
      withSession((session) => listSources(session, json)),
    )

  for (const [name, description, done] of [
    ['add', 'watch files or folders from now on', 'Added'],
    ['remove', 'stop watching files or folders; their events are kept', 'Removed'],
  ] as const) {
    sources
      .command(name)
      .description(description)
      .argument('<path...>', 'files or folders', several(fullPath))
      .action((paths: string[]) =>
        withSession(async ({ call }) => {
          for (const path of paths) {
            await call(`sources.${name}`, { path })
            await print(`${done} ${printable(path)}`)
          }
        }),
      )
  }
}
