import { Option, type Command } from 'commander'
import type { SpikeStatus } from '#shared/features/spikes/api'
import { SENSITIVITIES, type Episode, type Sensitivity } from '#shared/features/spikes/model'
import { replay } from '#shared/features/spikes/replay'
import { expectedIn, inWords, usualRates } from '#shared/features/spikes/words'
import { UserError } from '#shared/util/errors'
import { formatCount, plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import {
  readObservations,
  currentSettings,
  SpikeWatch,
} from '#electron/monitor/features/spikes/index'
import { dataFolder } from '#electron/platform/places'
import { fullPath } from '../arguments'
import { localTime, toJson } from '#shared/util/plain-output'
import { print, table, warn } from '../output'
import { withSession } from '../session'

const MAX_LISTED_BAD_LINES = 20

interface Options {
  json?: boolean
  sensitivity?: Sensitivity
  halt?: 'on' | 'off'
  reset?: boolean
}

const sensitivityOption = (help: string) =>
  new Option('--sensitivity <level>', help).choices(SENSITIVITIES)
const iso = (time: number) => new Date(time).toISOString()

function asJson(episode: Episode): string {
  const { start, end, flaggedAt, observed, isLearning, agents, rules } = episode
  return toJson({
    start: iso(start),
    end: iso(end),
    observed,
    expected: expectedIn(episode),
    flaggedAt: iso(flaggedAt),
    learning: isLearning,
    agents: agents.map(({ name }) => name),
    rules: rules.map(({ name }) => name),
    detail: inWords(episode),
  })
}

const asText = (episode: Episode) =>
  printable(`${localTime(episode.start)} to ${localTime(episode.end)}  ${inWords(episode)}`)

async function backtest(path: string, options: Options): Promise<void> {
  let badLines = 0
  const observations = await readObservations(path, (line, cause) => {
    if (++badLines <= MAX_LISTED_BAD_LINES) warn(`${path}:${line}: ${cause}`)
  })
  if (badLines > MAX_LISTED_BAD_LINES)
    warn(`and ${formatCount(badLines - MAX_LISTED_BAD_LINES)} more bad lines`)
  if (observations.length === 0 && badLines > 0)
    throw new UserError(`${path}: holds no fullsend findings or Canary leaks`)
  const sensitivity = options.sensitivity ?? currentSettings(dataFolder(process.env)).sensitivity
  const episodes = await replay(observations, sensitivity)
  await print(episodes.map(options.json ? asJson : asText))
  // Beside the output, which stays one line for each spike.
  if (!options.json)
    warn(
      `${plural(episodes.length, 'spike')} in ${plural(observations.length, 'event')}, at ${sensitivity} sensitivity.`,
    )
}

function statusTable(status: SpikeStatus): string[] {
  return table([
    ...usualRates(status),
    ['Sensitivity', status.sensitivity],
    ['Halt on a spike', status.haltOnSpike ? 'on' : 'off'],
  ])
}

export function addSpikeCommands(program: Command): void {
  program
    .command('backtest')
    .description('print the spikes that a log would have raised; nothing is stored')
    .argument('<file>', 'a log file or a .gz file', fullPath)
    .addOption(sensitivityOption('instead of the saved one'))
    .option('--json', 'print one JSON object for each spike')
    .action(backtest)

  program
    .command('spikes')
    .description('show what spike detection has learned, or change its settings')
    .addOption(sensitivityOption('how readily a spike is raised'))
    .addOption(
      new Option('--halt <state>', 'halt the agents behind a spike').choices(['on', 'off']),
    )
    .option('--reset', 'forget the baseline and learn it anew')
    .option('--json', 'print one JSON object')
    .action(({ sensitivity, halt, reset, json }: Options) =>
      withSession(async (session) => {
        if (sensitivity || halt)
          await session.call('spikes.configure', {
            sensitivity,
            haltOnSpike: halt && halt === 'on',
          })
        if (reset) await session.call('spikes.reset', {})
        const watch = new SpikeWatch(session, () => {})
        await watch.catchUp()
        if (watch.problem) warn(watch.problem)
        const status = await session.call('spikes.status', {})
        await print(json ? toJson(status) : statusTable(status))
      }),
    )
}
