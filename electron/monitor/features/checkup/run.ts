import { describeFileError } from '#shared/util/errors'
import { plural } from '#shared/util/plural'
import { scanConversations } from '#electron/monitor/features/conversations/index'
import type { JobControl } from '#electron/monitor/jobs'
import { findConversations, type TranscriptFile } from '#electron/monitor/transcripts/index'
import type { Workspace } from '#electron/monitor/workspace'
import { maskerFor } from '#electron/state/app-masker'
import { basisIn } from './basis'
import { Records } from './records'
import { ReplayThread } from './replay-thread'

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
  const fail = (path: string, cause: string) =>
    void run.failures.push(`Cannot read ${masker.name(path)}: ${masker.name(cause)}.`)
  const onProblem = (path: string, error: unknown) => fail(path, describeFileError(error))
  const stateOf = ({ size, modified }: TranscriptFile) => `${basis} ${size} ${modified}`

  const sessions = (await findConversations(env, { onProblem })).map(({ files }) =>
    files.filter(({ kind }) => kind !== 'tool-result'),
  )
  records.keepOnly(sessions.flat().map(({ path }) => path))
  const changed = sessions
    .map((files) => files.filter((file) => records.stateOf(file.path) !== stateOf(file)))
    .filter((files) => files.length > 0)
  const thread = new ReplayThread(env, signal)

  async function replay(file: TranscriptFile): Promise<void> {
    const { path, agent: agentKind, created } = file
    const reply = await thread.replay(file)
    if ('cause' in reply) return reply.isGone ? undefined : fail(path, reply.cause)
    const { hasSteps, calls, risky, unjudged } = reply
    const session = hasSteps ? masker.id(file.session) : null
    records.save({ path, state: stateOf(file), session, agentKind, created, calls, risky })
    if (unjudged.length > 0)
      run.warnings.push(
        `${masker.name(path)}: could not judge ${plural(unjudged.length, 'call')}, first at line ${unjudged[0]}.`,
      )
  }

  try {
    for (const files of changed) {
      onProgress(run.read / changed.length, `${run.read} of ${plural(changed.length, 'session')}`)
      for (const file of files) await replay(file)
      run.read++
    }
  } finally {
    await thread.close()
  }
}

/** Replays the calls in saved sessions through the rules, while the history scan looks for credentials. */
export async function runCheckup(workspace: Workspace, control: JobControl): Promise<CheckupRun> {
  const { signal } = control
  const basis = basisIn(workspace.folder)
  const run: CheckupRun = { read: 0, failures: [], warnings: [], isCancelled: false }
  const done = { replay: 0, scan: 0 }
  // The slower of the two says how far the check-up has come.
  const progressOf = (part: keyof typeof done) => (fraction: number, text: string) => {
    done[part] = fraction || 0
    if (done[part] <= Math.min(done.replay, done.scan)) control.onProgress(done[part], text)
  }
  const [replayed, scanned] = await Promise.allSettled([
    replayChanged(workspace, { signal, onProgress: progressOf('replay') }, basis, run).finally(
      () => (done.replay = 1),
    ),
    scanConversations(workspace, { signal, onProgress: progressOf('scan'), onFound() {} }).finally(
      () => (done.scan = 1),
    ),
  ])
  run.isCancelled = signal.aborted
  for (const part of [replayed, scanned])
    if (part.status === 'rejected' && !signal.aborted) throw part.reason
  if (scanned.status === 'fulfilled') {
    // Both read the same files, and so meet the same faults.
    run.failures = [...new Set([...run.failures, ...scanned.value.failures])]
    run.warnings.push(...scanned.value.warnings)
  }
  new Records(workspace.store.sql).noteRun(basis, !run.isCancelled && run.failures.length === 0)
  return run
}
