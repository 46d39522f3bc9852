import { TRANSCRIPT_AGENTS } from '#shared/agents/transcripts'
import { messageOf } from '#shared/util/errors'
import type { BackgroundTask } from '#electron/monitor/background-task'
import type { Workspace } from '#electron/monitor/workspace'
import { JUDGE_FOLDER } from './judge'
import { ReviewRecords } from './records'
import { runReview, underReview } from './review'
import { reviewFile } from './settings'
import { logUnexpected } from '#electron/platform/errors'

/** An agent may write the end of a turn to its transcript just after the hook has run. */
const SETTLE_MS = 1500
const STOPPED = 'Reviews after each turn have stopped.'
const RETRY_MS = [60_000, 10 * 60_000]

/** Reviews what a guarded agent did in its last turn. The agent never waits: the monitor learns of the turn from the journal. */
export class ReviewsAfterTurns implements BackgroundTask {
  problem: string | null = null
  private running: Promise<void> | null = null
  private readonly abort = new AbortController()
  private activityId = 0

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {}

  poll(): void {
    this.running ??= this.reviewNext()
      .catch((error: unknown) => {
        logUnexpected('review finished turns', error)
        this.report(`${STOPPED} ${messageOf(error)}`)
      })
      .finally(() => (this.running = null))
  }

  async stop(): Promise<void> {
    this.abort.abort()
    await this.running
  }

  private async reviewNext(): Promise<void> {
    const {
      workspace,
      abort: { signal },
    } = this
    const { sql } = workspace.store
    const { onSince, options } = reviewFile(workspace.folder).read()
    if (onSince === null || !options.afterEachTurn) return this.report(null)
    this.queueEndedTurns(onSince)
    if (this.problem?.startsWith(STOPPED)) this.report(null)
    if (new ReviewRecords(sql).requestsThisHour() >= options.requestsPerHour) return
    const due = sql.rows<{ agent: string; failures: number }>(
      'SELECT agent, failures FROM review_queue WHERE due <= ? ORDER BY due',
      Date.now(),
    )
    const next = due.find(({ agent }) => !underReview.has(agent))
    if (!next) return

    const { agent, failures } = next
    const { review, isFinished } = await runReview(
      workspace,
      { subject: { agent }, isAutomatic: true },
      { signal, onProgress: this.onChange },
    )
    if (signal.aborted) return
    const hasFailed = review.failure !== null
    const wait = isFinished ? undefined : hasFailed ? RETRY_MS[failures] : 0
    if (wait === undefined) sql.run('DELETE FROM review_queue WHERE agent = ?', agent)
    else
      sql.run(
        'UPDATE review_queue SET due = ?, failures = ? WHERE agent = ?',
        Date.now() + wait,
        failures + +hasFailed,
        agent,
      )
    this.report(hasFailed ? `The review after a turn failed: ${review.failure}.` : null)
    this.onChange()
  }

  /** A judge's own session is left out, or each review would ask for the next. */
  private queueEndedTurns(since: number): void {
    const { sql } = this.workspace.store
    const newest = sql.value<number>('SELECT coalesce(max(id), 0) FROM activity')!
    if (newest === this.activityId) return
    sql.run(
      `INSERT INTO review_queue
       SELECT activity.agent, min(max(time), @now) + ${SETTLE_MS}, 0 FROM activity
       JOIN agents ON agents.id = activity.agent LEFT JOIN reviews ON reviews.agent = activity.agent
       WHERE activity.id > @after AND activity.id <= @newest AND activity.moment = 'stop'
         AND guarded_as IN (SELECT value FROM json_each(@kinds))
         AND time > max(@since, coalesce(started, 0)) AND instr(coalesce(project, ''), @judgeFolder) = 0
       GROUP BY 1 ON CONFLICT DO UPDATE SET due = min(due, excluded.due)`,
      {
        after: this.activityId,
        newest,
        since,
        now: Date.now(),
        judgeFolder: JUDGE_FOLDER,
        kinds: JSON.stringify(TRANSCRIPT_AGENTS),
      },
    )
    this.activityId = newest
  }

  private report(problem: string | null): void {
    if (problem === this.problem) return
    this.problem = problem
    this.onChange()
  }
}
