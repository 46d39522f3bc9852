import { statSync } from 'node:fs'
import type { BadLine } from '#shared/api/sources'
import { describeFileError } from '#shared/text/errors'
import type { Store } from '../store/store'
import { walkFolder } from './folder-walk'
import { belongsTo } from './layout'
import { openLog } from './log-file'
import { LogReader } from './log-reader'
import { hasLogName, SNIFF_BYTES } from './recognition'

const MAX_LISTED_BAD_LINES = 20
const MAX_ATTEMPTS = 3

export interface ImportSummary {
  files: number
  events: number
  alreadyStored: number
  badLines: number
  firstBadLines: BadLine[]
  /** Files in a folder that are no logs. */
  passedOver: number
  failures: { path: string; cause: string }[]
}

export interface ImportProgress {
  bytesRead: number
  bytesTotal: number
  events: number
}

interface Job {
  path: string
  size: number
  /** The user named it, or its name says that it is a log. */
  isExpected: boolean
}

class Import {
  readonly summary: ImportSummary = {
    files: 0,
    events: 0,
    alreadyStored: 0,
    badLines: 0,
    firstBadLines: [],
    passedOver: 0,
    failures: [],
  }
  private bytesDone = 0
  private bytesTotal = 0

  constructor(
    private readonly store: Store,
    private readonly onProgress: (progress: ImportProgress) => void,
  ) {}

  async run(paths: string[]): Promise<void> {
    const plan = paths.map((path) => ({ path, jobs: this.jobsFor(path) }))
    this.bytesTotal = plan
      .flatMap(({ jobs }) => jobs ?? [])
      .reduce((sum, { size }) => sum + size, 0)
    for (const { path, jobs } of plan) {
      if (!jobs) continue
      const handled = () => this.summary.files + this.summary.failures.length
      const before = handled()
      for (const job of jobs) {
        await this.importFile(job).catch((error: unknown) =>
          this.fail(job.path, describeFileError(error)),
        )
        this.bytesDone += job.size
      }
      if (handled() === before)
        this.fail(path, 'holds no fullsend findings log or Canary leaks log')
    }
  }

  private fail(path: string, cause: string): void {
    this.summary.failures.push({ path, cause })
  }

  private jobsFor(path: string): Job[] | null {
    try {
      const stats = statSync(path)
      if (!stats.isDirectory()) return [{ path, size: stats.size, isExpected: true }]
      const { files, problem } = walkFolder(path)
      if (problem) this.fail(path, problem)
      return files.map((file) => ({
        path: file,
        size: statSync(file, { throwIfNoEntry: false })?.size ?? 0,
        isExpected: hasLogName(file),
      }))
    } catch (error) {
      this.fail(path, describeFileError(error))
      return null
    }
  }

  private async importFile({ path, isExpected }: Job): Promise<void> {
    const { summary } = this
    const handle = await openLog(path)
    const reader = () =>
      LogReader.of(this.store, path, handle, {
        // Otherwise this would turn a watched log's unread alerts into history.
        isWatched:
          this.store.files.position(path) !== null &&
          this.store.watched.paths().some((source) => belongsTo(path, source)),
        isFinished: true,
        onBatch: ({ events, alreadyStored, badLines }, bytesRead) => {
          summary.events += events
          summary.alreadyStored += alreadyStored
          summary.badLines += badLines.length
          summary.firstBadLines.push(
            ...badLines.slice(0, MAX_LISTED_BAD_LINES - summary.firstBadLines.length),
          )
          this.onProgress({
            bytesRead: this.bytesDone + bytesRead,
            bytesTotal: this.bytesTotal,
            events: summary.events,
          })
          return true
        },
      })
    try {
      const { isLog, problem } = await (await reader()).sniff(isExpected ? Infinity : SNIFF_BYTES)
      if (!isLog && !isExpected) {
        summary.passedOver++
        return
      }
      if (problem) return this.fail(path, problem)
      summary.files++
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        if ((await (await reader()).readFromStart()) === 'caught-up') return
      }
      this.fail(path, 'it kept being rewritten while it was read')
    } finally {
      await handle.close()
    }
  }
}

/** Reads files, `.gz` files and folders as history. One bad path does not stop the others. */
export async function importPaths(
  store: Store,
  paths: string[],
  onProgress: (progress: ImportProgress) => void = () => {},
): Promise<ImportSummary> {
  const job = new Import(store, onProgress)
  await job.run(paths)
  return job.summary
}
