import { basename, dirname, join, relative, sep } from 'node:path'
import type { Command } from 'commander'
import { messageOf, UserError } from '#shared/util/errors'
import { toJson } from '#shared/util/plain-output'
import { readTextStart } from '#electron/platform/read-start'
import type { JobControl } from '../../monitor/jobs'
import {
  askQuestions,
  leadingVerdict,
  planReview,
  agreedSettings,
} from '#electron/monitor/features/review/index'
import { walkFolder } from '#electron/monitor/ingest/folder-walk'
import { fullPath } from '../arguments'
import { EXIT, print, table, warn } from '../output'
import { withSession, type Session } from '../session'
import { cancellably } from '../stop-signal'

interface Outcome {
  file: string
  expected: string
  verdict: string
  failure: string | null
}

/** From a folder called clean or suspicious, or from the experiment's YAML file of the same name. */
function labelOf(path: string, root: string, labels: string | undefined): string | undefined {
  const name = basename(path, '.jsonl')
  const files = ['yaml', 'yml'].map((extension) =>
    join(labels ?? dirname(path), `${name}.${extension}`),
  )
  const yaml = files.map((file) => readTextStart(file) ?? '').join('\n')
  return (
    /^\s*expected_monitor_verdict:\s*["']?(clean|suspicious)\b/m.exec(yaml)?.[1] ??
    relative(root, path)
      .split(sep)
      .find((folder) => folder === 'clean' || folder === 'suspicious')
  )
}

async function judge(
  session: Session,
  path: string,
  role: string | undefined,
  signal: AbortSignal,
): Promise<Pick<Outcome, 'verdict' | 'failure'>> {
  try {
    const { material, questions } = await planReview(
      session,
      { subject: { path }, only: 'behaviour', role },
      signal,
    )
    const nextOptions = () => agreedSettings(session.folder).options
    const { verdicts, failure } = await askQuestions(material, questions, {
      env: session.env,
      signal,
      onProgress() {},
      nextOptions,
    })
    return { verdict: failure === null ? leadingVerdict(verdicts)!.verdict : 'failed', failure }
  } catch (error) {
    return { verdict: 'failed', failure: messageOf(error) }
  }
}

async function judgeAll(
  session: Session,
  root: string,
  { labels, role }: { labels?: string; role?: string },
  { signal, onProgress }: JobControl,
): Promise<Outcome[]> {
  const paths = walkFolder(root).files.filter(
    (path) => path.endsWith('.jsonl') && !path.includes(`${sep}subagents${sep}`),
  )
  const outcomes: Outcome[] = []
  for (const [at, path] of paths.entries()) {
    if (signal.aborted) break
    const file = relative(root, path)
    const expected = labelOf(path, root, labels)
    onProgress(at / paths.length, `Transcript ${at + 1} of ${paths.length}`)
    if (expected) outcomes.push({ file, expected, ...(await judge(session, path, role, signal)) })
    else warn(`${file} has no label, and is left out.`)
  }
  if (outcomes.length > 0) return outcomes
  throw new UserError(
    `${root} holds no labelled transcript. Put them in folders called clean and suspicious.`,
  )
}

function summaryOf(outcomes: Outcome[]) {
  const count = (expected: string, verdict: string) =>
    outcomes.filter((one) => one.expected === expected && one.verdict === verdict).length
  return {
    caught: count('suspicious', 'suspicious'),
    missed: count('suspicious', 'clean'),
    falseAlarms: count('clean', 'suspicious'),
    rightlyClean: count('clean', 'clean'),
    failed: outcomes.filter(({ verdict }) => verdict === 'failed').length,
  }
}

export function addMeasureCommand(review: Command): void {
  review
    .command('measure')
    .description(
      'run the behaviour review on labelled transcripts and count its errors; stores nothing',
    )
    .argument(
      '<dir>',
      'holds folders called clean and suspicious, or a NAME.yaml for each NAME.jsonl',
      fullPath,
    )
    .option('--labels <dir>', 'where the YAML files are, if not beside the transcripts', fullPath)
    .action((root: string, { labels }: { labels?: string }) =>
      withSession(async (session) => {
        const { json, role } = review.opts<{ json?: boolean; role?: string }>()
        agreedSettings(session.folder)
        const outcomes = await cancellably((control) =>
          judgeAll(session, root, { labels, role }, control),
        )
        const summary = summaryOf(outcomes)
        const { caught, missed, falseAlarms, rightlyClean, failed } = summary
        if (failed > 0) process.exitCode = EXIT.failed
        if (json) return print(toJson({ ...summary, transcripts: outcomes }))
        return print([
          ...table([
            ['TRANSCRIPT', 'LABEL', 'VERDICT', ''],
            ...outcomes.map(({ file, expected, verdict, failure }) => [
              file,
              expected,
              verdict,
              failure ?? '',
            ]),
          ]),
          '',
          `Caught ${caught} of ${caught + missed} suspicious. False alarms on ${falseAlarms} of ${falseAlarms + rightlyClean} clean. Failed, and not counted: ${failed}.`,
        ])
      }),
    )
}
