import { Option, type Command } from 'commander'
import { EXPORT_FORMATS, type ExportFormat } from '#shared/features/export/api'
import { UserError } from '#shared/util/errors'
import { plural } from '#shared/util/plural'
import {
  checkedDestination,
  exportToFile,
  streamExport,
  FileSink,
  follow,
  StdoutSink,
  writeOut,
  type ExportRequest,
} from '#electron/monitor/features/export/index'
import type { Store } from '#electron/monitor/db/store'
import { fullPath } from '../arguments'
import { filterFor, withFilterOptions, type FilterOptions } from '../event-filters'
import { warn } from '../output'
import { ProgressLine } from '../progress'
import { withSession, type Session } from '../session'
import { onStopSignal } from '../stop-signal'

const STDOUT = '-'

interface Options extends FilterOptions {
  format?: ExportFormat
  output: string
  follow?: boolean
  name?: string
  fromStart?: boolean
}

type Wanted = Pick<ExportRequest, 'format' | 'filter'>

function formatByName(path: string): ExportFormat {
  if (/\.csv$/i.test(path)) return 'csv'
  return /\.ocsf(\.\w+)?$/i.test(path) ? 'ocsf' : 'jsonl'
}

/** The first signal asks `work` to wind up, and a second one ends the process. */
async function untilStopped(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const abort = new AbortController()
  const stopListening = onStopSignal(() => {
    stopListening()
    abort.abort(new UserError('Cancelled. Nothing was written.'))
  })
  await work(abort.signal).finally(stopListening)
}

async function toStdout(store: Store, wanted: Wanted): Promise<void> {
  let events = 0
  const record = () =>
    store.actions.record('export', 'cli', { format: wanted.format, events, path: null })
  // A reader that leaves early ends the process, and has still been given events.
  process.once('exit', record)
  try {
    await streamExport(store, { ...wanted, onProgress: (_, count) => (events = count) }, writeOut)
  } finally {
    process.off('exit', record)
    record()
  }
}

async function toFile(
  store: Store,
  wanted: Wanted,
  path: string,
  signal: AbortSignal,
): Promise<void> {
  const progress = new ProgressLine()
  const events = await exportToFile(store, {
    ...wanted,
    path,
    replace: true,
    origin: 'cli',
    signal,
    onProgress: (fraction, count) => progress.show(fraction, plural(count, 'event')),
  }).finally(() => progress.clear())
  warn(`Wrote ${plural(events, 'event')} to ${path}.`)
}

function runExport(session: Session, options: Options): Promise<void> {
  const { output, format = formatByName(output), fromStart = false } = options
  const wanted = { format, filter: filterFor(session, options) }
  const path = output === STDOUT ? null : checkedDestination(session, output)
  if (options.follow) {
    // A look in a terminal must not use up the events that a shipper's pipe is owed.
    const name = options.name ?? `${process.stdout.isTTY ? 'terminal-' : ''}${format}`
    const sink = path === null ? new StdoutSink(name) : new FileSink(path)
    return untilStopped((signal) =>
      follow(session, sink, { ...wanted, fromStart, onNotice: warn }, signal),
    )
  }
  if (path === null) return toStdout(session.store, wanted)
  return untilStopped((signal) => toFile(session.store, wanted, path, signal))
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write stored events as CSV, JSON lines or OCSF, in the order they were stored')
    .addOption(
      new Option('--format <format>', 'by default as the file’s name says, or else jsonl').choices(
        EXPORT_FORMATS,
      ),
    )
    .addOption(
      new Option('-o, --output <file>', 'a file that only you can read')
        .argParser((text) => (text === STDOUT ? text : fullPath(text)))
        .default(STDOUT, 'standard output'),
    )
    .option('--follow', 'keep writing new events; a later run goes on where this one stopped')
    .option('--name <name>', 'with --follow to standard output: whose position to keep')
    .option('--from-start', 'with --follow: forget the position and write everything again')
  withFilterOptions(command).action((options: Options) => {
    if (!options.follow && (options.name !== undefined || options.fromStart))
      command.error('error: --name and --from-start need --follow')
    if (options.name !== undefined && options.output !== STDOUT)
      command.error('error: --name is for standard output; a file’s position is kept by its path')
    return withSession((session) => runExport(session, options))
  })
}
