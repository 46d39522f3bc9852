import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import type { Job, JobKind, JobOutcome } from '#shared/api/jobs'
import { describeFileError } from '#shared/util/errors'
import { logUnexpected } from '../platform/errors'

const REPORT_INTERVAL_MS = 150

export interface JobControl {
  signal: AbortSignal
  /** `fraction` runs from 0 to 1. */
  onProgress: (fraction: number, text: string) => void
}

/** Long work that the window starts, watches and can cancel. The work must yield often. */
export class Jobs {
  private readonly jobs = new Map<
    number,
    { job: Job; abort: AbortController; ended: Promise<void> }
  >()
  private nextId = 1

  constructor(private readonly onChange: () => void) {}

  /** Cancelled work may throw, or return what it had done by then. */
  start(
    kind: JobKind,
    title: string,
    work: (control: JobControl) => Promise<JobOutcome>,
  ): { jobId: number } {
    const job: Job = {
      id: this.nextId++,
      kind,
      title,
      state: 'running',
      fraction: 0,
      summary: '',
      notes: [],
      isTrouble: false,
    }
    const abort = new AbortController()
    const { signal } = abort
    let reportedAt = 0
    const onProgress = (fraction: number, summary: string) => {
      Object.assign(job, { fraction: Math.max(0, Math.min(1, fraction || 0)), summary })
      if (performance.now() - reportedAt < REPORT_INTERVAL_MS) return
      reportedAt = performance.now()
      this.onChange()
    }
    const ended = Promise.resolve()
      .then(() => work({ signal, onProgress }))
      .then(
        (outcome): Partial<Job> => ({ ...outcome, state: signal.aborted ? 'cancelled' : 'done' }),
        (error: unknown): Partial<Job> => {
          if (signal.aborted) return { state: 'cancelled', summary: '' }
          logUnexpected('finish a job', error)
          return { state: 'failed', summary: describeFileError(error), isTrouble: true }
        },
      )
      .then((end) => {
        Object.assign(job, end)
        this.onChange()
      })
    // A result without trouble gives way to the next of its kind, so that they do not pile up.
    for (const old of this.list())
      if (old.kind === kind && old.state !== 'running' && !old.isTrouble) this.jobs.delete(old.id)
    this.jobs.set(job.id, { job, abort, ended })
    this.onChange()
    return { jobId: job.id }
  }

  list(): Job[] {
    return [...this.jobs.values()].map(({ job }) => job)
  }

  /** Cancels everything, and resolves once it has ended. */
  async stop(): Promise<void> {
    for (const { abort } of this.jobs.values()) abort.abort()
    await Promise.all([...this.jobs.values()].map(({ ended }) => ended))
  }

  handlers(): Handlers<MethodsOf<'jobs'>> {
    return {
      'jobs.list': () => this.list(),
      'jobs.cancel': ({ id }) => {
        this.jobs.get(id)?.abort.abort()
        return null
      },
      'jobs.dismiss': ({ id }) => {
        if (this.jobs.get(id)?.job.state !== 'running') this.jobs.delete(id)
        this.onChange()
        return null
      },
    }
  }
}
