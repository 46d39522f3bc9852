import { Option, type Command } from 'commander'
import { shortAgentId } from '#shared/events/short-ids'
import { ruleTitle } from '#shared/events/explain'
import type { CheckupReport, Tally } from '#shared/features/checkup/api'
import { BY_TEXT_ALONE, CANCELLED, headline, policyName } from '#shared/features/checkup/words'
import { PRESETS, type Preset } from '#shared/guard/risk-policy'
import { lastPathPart } from '#shared/util/paths'
import { toJson } from '#shared/util/plain-output'
import { formatCount, plural } from '#shared/util/plural'
import { printable } from '#shared/util/printable'
import { runCheckup } from '#electron/monitor/features/checkup/index'
import { transcriptsFolder } from '#electron/monitor/transcripts/index'
import { EXIT, print, table, warn } from '../output'
import { withSession } from '../session'
import { cancellably } from '../stop-signal'

const ROWS_SHOWN = 30
const MAX_SUBJECT_LENGTH = 70

const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10)
const cut = (text: string) =>
  text.length > MAX_SUBJECT_LENGTH ? `${text.slice(0, MAX_SUBJECT_LENGTH - 1)}…` : text

function section(heading: string[], rows: string[][], total: number): string[] {
  if (total === 0) return []
  const more = total - rows.length
  const rest = more > 0 ? [`And ${formatCount(more)} more, which --json lists.`] : []
  return ['', ...table([heading, ...rows]), ...rest]
}

function inWords(report: CheckupReport): string[] {
  const { findings, credentials, presets, ownPolicy, tally, preset, calls } = report
  const tallyRow = (name: string, { ask, block, alert }: Tally) => [
    name,
    ...[ask, block, alert].map(formatCount),
  ]
  const policy = preset ? `the preset ${preset}` : 'your policy'
  return [
    headline(report),
    `That is out of ${plural(calls, 'call')}, under ${policy}. ${BY_TEXT_ALONE}`,
    '',
    ...table([
      ['POLICY', 'ASKS', 'BLOCKS', 'ALERTS'],
      ...PRESETS.map((name) => tallyRow(policyName(name), presets[name])),
      ...(ownPolicy ? [tallyRow(policyName(null), ownPolicy)] : []),
    ]),
    ...section(
      ['WOULD', 'DATE', 'PROJECT', 'SESSION', 'RULE', 'WHAT'],
      findings.map(({ verdict, time, project, session, reasons: [reason] }) => [
        verdict,
        dateOf(time),
        lastPathPart(project ?? ''),
        shortAgentId(session),
        ruleTitle(reason!.rule),
        cut(reason!.subject),
      ]),
      tally.ask + tally.block + tally.alert,
    ),
    ...section(
      ['TO ROTATE', 'VALUE', 'VARIABLE', 'LAST SEEN', 'SENT TO'],
      credentials.map(({ title, value, variable, time, sentTo }) => [
        title,
        value ?? '',
        variable ?? '',
        dateOf(time),
        sentTo.join(', '),
      ]),
      report.toRotate,
    ),
    ...(findings.length + credentials.length > 0
      ? ['', 'Check-up in the window (`perch open`) opens each of these at its step.']
      : []),
  ]
}

async function checkup({ json, preset }: { json?: boolean; preset?: Preset }): Promise<void> {
  const limit = json ? Number.MAX_SAFE_INTEGER : ROWS_SHOWN
  const { failures, warnings, isCancelled, report } = await cancellably((control) =>
    withSession(async (session) => ({
      ...(await runCheckup(session, control)),
      report: await session.call('checkup.report', { preset: preset ?? null, limit }),
    })),
  )
  for (const problem of [...failures, ...warnings]) warn(problem)
  if (isCancelled) warn(`The check-up was cancelled. ${CANCELLED}`)
  // An unfinished check-up must not look clean.
  const isComplete = !isCancelled && failures.length === 0
  if (!isComplete) process.exitCode = EXIT.failed
  const { lastRun: _lastRun, ...figures } = report
  if (json) await print(toJson({ ...figures, isComplete, note: BY_TEXT_ALONE }))
  else if (report.sessions > 0) await print(inWords(report))
  else if (isComplete)
    await print(printable(`No agent has saved a session in ${transcriptsFolder(process.env)}.`))
}

export function addCheckupCommand(program: Command): void {
  program
    .command('checkup')
    .description('replay saved sessions through the rules: what would Perch have stopped?')
    .addOption(
      new Option(
        '--preset <name>',
        'judge by this preset (default: your policy, or standard until you choose one)',
      ).choices(PRESETS),
    )
    .option('--json', 'print one JSON object, with every finding')
    .action(checkup)
}
