import { InvalidArgumentError, Option, type Command } from 'commander'
import {
  MAX_RETENTION_DAYS,
  MAX_RETENTION_MEGABYTES,
  MEGABYTE,
  type Retention,
} from '#shared/features/retention/api'
import { toJson } from '#shared/util/plain-output'
import { formatCount, plural } from '#shared/util/plural'
import {
  ERASE_KEEPS,
  ERASE_REMOVES,
  forecastInWords,
  formatBytes,
} from '#shared/features/retention/words'
import {
  prune,
  prunedInWords,
  forecastOf,
  readRetention,
  releaseReserve,
  saveRetention,
  usageOf,
} from '#electron/monitor/features/retention/index'
import { dataFolder } from '#electron/platform/places'
import { EXIT, print, table } from '../output'
import { ProgressLine } from '../progress'
import { withSession, type Session } from '../session'
import { confirm } from '../confirm'
import { RECORDINGS, type Recording } from '#shared/features/sessions/api'
import { loadRecording } from '#electron/state/recording'

/** Commander turns a parser's null into an empty text, so "no limit" travels as Infinity. */
interface Options {
  events?: number
  activity?: number
  size?: number
  calls?: Recording
  prune?: boolean
  dryRun?: boolean
  json?: boolean
}

function limit(units: Record<string, number>, max: number, expected: string) {
  return (typed: string): number => {
    const text = typed.trim().toLowerCase()
    if (['forever', 'none', 'off'].includes(text)) return Infinity
    const [, number, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]{0,2})$/.exec(text) ?? []
    const value = Number(number) * (units[unit] ?? NaN)
    if (value >= 1 && value <= max) return Math.round(value)
    throw new InvalidArgumentError(`Expected ${expected}.`)
  }
}

const age = limit(
  { '': 1, d: 1, w: 7, y: 365 },
  MAX_RETENTION_DAYS,
  'a day or more, such as 30d, 12w or 1y, or forever',
)
const size = limit(
  { '': 1, mb: 1, gb: 1000 },
  MAX_RETENTION_MEGABYTES,
  '1MB or more, such as 500MB or 2GB, or none',
)

const chosen = (given: number | undefined, current: number | null) =>
  given === Infinity ? null : (given ?? current)

function describe(session: Session, { eventDays, activityDays, megabytes }: Retention): string[] {
  const { events, activity, bytes } = usageOf(session)
  const kept = (days: number | null) => (days ? `kept ${plural(days, 'day')}` : 'kept for good')
  const calls = loadRecording(session.folder) === 'names' ? 'tool names only' : 'summaries'
  return table([
    ['Events', formatCount(events), kept(eventDays)],
    ['Activity', formatCount(activity), `${kept(activityDays)}, with ${calls}`],
    [
      'On disk',
      formatBytes(bytes),
      megabytes ? `at most ${formatBytes(megabytes * MEGABYTE)}` : 'no limit',
    ],
  ])
}

async function runRetention(session: Session, options: Options): Promise<void> {
  const current = readRetention(session.folder)
  const retention = {
    eventDays: chosen(options.events, current.eventDays),
    activityDays: chosen(options.activity, current.activityDays),
    megabytes: chosen(options.size, current.megabytes),
  }
  if (options.dryRun) {
    const forecast = forecastOf(session, retention)
    const lines = forecastInWords(forecast)
    if (options.json) return print(toJson({ retention, forecast }))
    return print(lines.length > 0 ? [...lines, 'Nothing was changed.'] : 'Nothing would go.')
  }
  if (options.calls) await session.call('sessions.setRecording', { calls: options.calls })
  if (!(options.events ?? options.activity ?? options.size ?? options.prune))
    return print(options.json ? toJson(usageOf(session)) : describe(session, retention))

  saveRetention(session, retention, 'cli')
  const progress = new ProgressLine()
  const pruned = await prune(session, 'cli', { onProgress: progress.show.bind(progress) }).finally(
    () => progress.clear(),
  )
  const { summary, notes, isTrouble } = prunedInWords(pruned)
  await print(
    options.json
      ? toJson({ ...usageOf(session), pruned })
      : [summary, ...notes, ...describe(session, retention)],
  )
  if (isTrouble) process.exitCode = EXIT.failed
}

export function addRetentionCommands(program: Command): void {
  program
    .command('retention')
    .description('show or set how long data is kept; a change removes what is too old at once')
    .addOption(
      new Option('--calls <detail>', 'what to record of each tool call from now on').choices(
        RECORDINGS,
      ),
    )
    .option(
      '--events <age>',
      'keep events this long, such as 90d, or forever; open alerts always stay',
      age,
    )
    .option('--activity <age>', 'keep agents’ tool-call activity this long', age)
    .option(
      '--size <size>',
      'remove the oldest data beyond this size, such as 500MB, or none',
      size,
    )
    .option('--prune', 'apply the retention now, as a running monitor does every hour')
    .option('--dry-run', 'say what would go, and change nothing')
    .option('--json', 'print one JSON object')
    .action((options: Options) => withSession((session) => runRetention(session, options)))

  program
    .command('erase')
    .description('erase the whole history; the policy, tripwires, halts and settings stay')
    .option('-y, --yes', 'do not ask first')
    .action(async ({ yes }: { yes?: boolean }) => {
      if (!yes)
        await confirm(
          `This erases ${ERASE_REMOVES}. It cannot be undone.`,
          'erase',
          'Nothing was erased.',
        )
      // On a full disk, even opening the database needs it.
      releaseReserve(dataFolder(process.env))
      await withSession(({ call }) => call('archive.erase', { isConfirmed: true }))
      await print([`Erased ${ERASE_REMOVES}.`, `Kept ${ERASE_KEEPS}.`])
    })
}
