import { withEveryRule } from '#shared/features/checkup/past-calls'
import { codeOf, describeFileError } from '#shared/util/errors'
import { plural } from '#shared/util/plural'
import { loadCheckContext } from '#electron/guard/context'
import { scanConversations } from '#electron/monitor/features/conversations/index'
import type { JobControl } from '#electron/monitor/jobs'
import { pacer } from '#electron/monitor/pace'
import { findConversations, type TranscriptFile } from '#electron/monitor/transcripts/index'
import type { Workspace } from '#electron/monitor/workspace'
import { libraries } from '#electron/platform/app-libraries'
import { maskerFor } from '#electron/state/app-masker'
import { basisIn } from './basis'
import { blindHost } from './blind-host'
import { Records } from './records'
import { replayFile } from './replay-file'

/** Of the progress bar. The search for credentials takes the rest. */
const REPLAY_SHARE = 0.35

export interface CheckupRun {
  /** The sessions that were new or had changed, as far as it got. */
  read: number
  failures: string[]
  warnings: string[]
  isCancelled: boolean
}

async function replayChanged(
  { env, folder, store }: Workspace,
  { signal, onProgress }: JobControl,
  basis: number,
  run: CheckupRun,
): Promise<void> {
  const records = new Records(store.sql)
  const masker = maskerFor(folder, env)
  const context = withEveryRule({ ...loadCheckContext(env, null, libraries), host: blindHost(env) })
  const pace = pacer(signal)
  const onProblem = (path: string, error: unknown) =>
    void run.failures.push(
      `Cannot read ${masker.name(path)}: ${masker.name(describeFileError(error))}.`,
    )
  const stateOf = ({ size, modified }: TranscriptFile) => `${basis} ${size} ${modified}`

  const sessions = (await findConversations(env, { onProblem })).map(({ files }) =>
    files.filter(({ kind }) => kind !== 'tool-result'),
  )
  records.keepOnly(sessions.flat().map(({ path }) => path))
  const changed = sessions
    .map((files) => files.filter((file) => records.stateOf(file.path) !== stateOf(file)))
    .filter((files) => files.length > 0)
  const bytes = { done: 0, total: changed.flat().reduce((sum, { size }) => sum + size, 0) }

  async function replay(file: TranscriptFile): Promise<void> {
    const progress = `Judging calls: ${run.read} of ${plural(changed.length, 'session')}`
    function onLine(offset: number): Promise<void> {
      const read = bytes.done + Math.min(offset, file.size)
      onProgress((REPLAY_SHARE * read) / bytes.total, progress)
      return pace()
    }
    const { hasSteps, calls, risky, damaged, unjudged } = await replayFile(file, {
      context,
      masker,
      onLine,
    })
    const { path, agent: agentKind, created } = file
    const session = hasSteps ? masker.id(file.session) : null
    records.save({ path, state: stateOf(file), session, agentKind, created, calls, risky })
    const name = masker.name(path)
    if (damaged.length > 0 && hasSteps)
      run.warnings.push(
        `${name}: skipped ${plural(damaged.length, 'damaged line')} (not a JSON object), first at line ${damaged[0]}.`,
      )
    if (unjudged.length > 0)
      run.warnings.push(
        `${name}: could not judge ${plural(unjudged.length, 'call')}, first at line ${unjudged[0]}.`,
      )
  }

  for (const files of changed) {
    for (const file of files) {
      await replay(file).catch((error: unknown) => {
        if (signal.aborted || codeOf(error)?.startsWith('SQLITE')) throw error
        if (codeOf(error) !== 'ENOENT') onProblem(file.path, error)
      })
      bytes.done += file.size
    }
    run.read++
  }
}

/** Replays the calls in saved sessions through the rules, then has the history scan look for credentials. */
export async function runCheckup(workspace: Workspace, control: JobControl): Promise<CheckupRun> {
  const { signal, onProgress } = control
  const basis = basisIn(workspace.folder)
  const run: CheckupRun = { read: 0, failures: [], warnings: [], isCancelled: false }
  const records = new Records(workspace.store.sql)
  try {
    await replayChanged(workspace, control, basis, run)
    const scan = await scanConversations(workspace, {
      signal,
      onProgress: (fraction, text) =>
        onProgress(
          REPLAY_SHARE + (1 - REPLAY_SHARE) * (fraction || 0),
          `Looking for credentials: ${text}`,
        ),
      onFound() {},
    })
    // Both read the same files, and so meet the same faults.
    run.failures = [...new Set([...run.failures, ...scan.failures])]
    run.warnings = [...new Set([...run.warnings, ...scan.warnings])]
    run.isCancelled = scan.isCancelled
  } catch (error) {
    if (!signal.aborted) throw error
    run.isCancelled = true
  }
  records.noteRun(basis, !run.isCancelled && run.failures.length === 0)
  return run
}
