import type { Command } from 'commander'
import { formatCount, plural } from '#shared/text/plural'
import { importPaths, type ImportSummary } from '../../monitor/sources/import'
import { fullPath, several } from '../arguments'
import { EXIT, print, toJson, warn } from '../output'
import { ProgressLine } from '../progress'
import { withSession } from '../session'

function inWords({ events, files, alreadyStored, badLines, passedOver }: ImportSummary): string {
  return [
    `Imported ${plural(events, 'event')} from ${plural(files, 'file')}.`,
    alreadyStored && `Already stored: ${plural(alreadyStored, 'line')}.`,
    badLines && `Skipped ${plural(badLines, 'bad line')}.`,
    passedOver &&
      `Passed over ${plural(passedOver, 'file that is no log', 'files that are no logs')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

function reportProblems({ firstBadLines, badLines, failures }: ImportSummary): void {
  for (const { file, line, cause } of firstBadLines) warn(`${file}:${line}: ${cause}`)
  const unlisted = badLines - firstBadLines.length
  if (unlisted > 0) warn(`and ${formatCount(unlisted)} more bad lines`)
  for (const { path, cause } of failures) warn(`${path}: ${cause}`)
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read old logs into the history; lines that are stored already are left out')
    .argument('<path...>', 'log files, .gz files, or folders to search', several(fullPath))
    .option('--json', 'print the summary as one JSON object')
    .action((paths: string[], options: { json?: boolean }) =>
      withSession(async ({ store }) => {
        const progress = new ProgressLine()
        const summary = await importPaths(store, paths, ({ bytesRead, bytesTotal, events }) =>
          progress.show(bytesRead / bytesTotal, plural(events, 'event')),
        )
        progress.clear()
        reportProblems(summary)
        if (options.json) await print(toJson(summary))
        else if (summary.files > 0) await print(inWords(summary))
        if (summary.failures.length > 0) process.exitCode = EXIT.failed
      }),
    )
}
