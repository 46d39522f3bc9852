import type { Command } from 'commander'
import { plural } from '#shared/util/plural'
import { importPaths } from '#electron/monitor/ingest/import'
import { fullPath, several } from '../arguments'
import { toJson } from '#shared/util/plain-output'
import { EXIT, print, warn } from '../output'
import { ProgressLine } from '../progress'
import { withSession } from '../session'
import {
  importInWords,
  importProblems,
  retentionWarnings,
} from '#electron/monitor/features/history/index'

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read old logs into the history; lines that are stored already are left out')
    .argument('<path...>', 'log files, .gz files, or folders to search', several(fullPath))
    .option('--json', 'print the summary as one JSON object')
    .action((paths: string[], options: { json?: boolean }) =>
      withSession(async (session) => {
        const progress = new ProgressLine()
        const summary = await importPaths(session.store, paths, {
          origin: 'cli',
          onProgress: ({ bytesRead, bytesTotal, events }) =>
            progress.show(bytesRead / bytesTotal, plural(events, 'event')),
        })
        progress.clear()
        importProblems(summary).forEach(warn)
        retentionWarnings(session, summary).forEach(warn)
        if (options.json) await print(toJson(summary))
        else if (summary.files > 0) await print(importInWords(summary))
        if (summary.failures.length > 0) process.exitCode = EXIT.failed
      }),
    )
}
