import { statSync } from 'node:fs'
import type { BadLine } from '#shared/features/sources/api'
import { describeFileError } from '#shared/util/errors'
import { APP_FILES } from '#electron/platform/app-files'
import type { Store } from '../db/store'
import { walkFolder } from './folder-walk'
import { belongsTo } from './layout'
import { openLog } from './log-file'
import { LogReader } from './log-reader'
import { ParserThread } from './parser-thread'
import { hasLogName, SNIFF_BYTES } from './recognition'
import type { FileHandle } from 'node:fs/promises'
import type { ActionOrigin } from '#shared/api/events'
import type { Restoring } from './ingest'
import { PrunedLines } from './pruned-lines'

const MAX_LISTED_BAD_LINES = 20
const MAX_ATTEMPTS = 3
const MAX_RECORDED_PATHS = 20

export interface ImportSummary {
  files: number
  events: number
  /** Those of `events` that retention had removed. */
  restored: number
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

export interface ImportOptions {
  onProgress?: (progress: ImportProgress) => void
  /** Stops after the batch in hand. What is stored stays, and importing again adds the rest. */
  signal?: AbortSignal
  /** Given, the user has asked for it: it goes into the audit trail, and brings back what was pruned. */
  origin?: ActionOrigin
}

/** What the user named, and the files in it. */
interface Item {
  path: string
  jobs: Job[] | null
}

interface Job {
  path: string
  size: number
  /** The user named it, or its name says that it is a log. */
  isExpected: boolean
  /** For content that is not at `path`. */
  handle?: FileHandle
}

class Import {
  readonly summary: ImportSummary = {
    files: 0,
    events: 0,
    restored: 0,
    alreadyStored: 0,
    badLines: 0,
    firstBadLines: [],
    passedOver: 0,
    failures: [],
  }
  private readonly thread = new ParserThread(APP_FILES.parser)
  private readonly restoring: Restoring | undefined
  private bytesDone = 0
  private bytesTotal = 0

  constructor(
    private readonly store: Store,
    private readonly options: ImportOptions,
  ) {
    const { origin } = options
    const pruned = origin && PrunedLines.of(store)
    this.restoring = pruned ? { pruned, origin } : undefined
  }

  run(plan: Item[]): Promise<ImportSummary> {
    return this.importAll(plan).finally(() => this.thread.close())
  }

  private async importAll(plan: Item[]): Promise<ImportSummary> {
    const { signal, origin } = this.options
    this.bytesTotal = plan
      .flatMap(({ jobs }) => jobs ?? [])
      .reduce((sum, { size }) => sum + size, 0)
    this.thread.expect(this.bytesTotal)
    for (const { path, jobs } of plan) {
      if (!jobs) continue
      const handled = () => this.summary.files + this.summary.failures.length
      const before = handled()
      for (const job of jobs) {
        if (signal?.aborted) break
        await this.importFile(job).catch((error: unknown) =>
          this.fail(job.path, describeFileError(error)),
        )
        this.bytesDone += job.size
      }
      if (handled() === before && !signal?.aborted)
        this.fail(path, 'holds no fullsend findings log or Canary leaks log')
    }
    const { events } = this.summary
    const paths = plan.slice(0, MAX_RECORDED_PATHS).map(({ path }) => path)
    if (origin && events > 0)
      this.store.sql.write(() => this.store.actions.record('import', origin, { events, paths }))
    return this.summary
  }

  private fail(path: string, cause: string): void {
    this.summary.failures.push({ path, cause })
  }

  jobsFor(path: string): Job[] | null {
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

  private async importFile({ path, isExpected, ...job }: Job): Promise<void> {
    const { summary } = this
    const handle = job.handle ?? (await openLog(path))
    const reader = () =>
      LogReader.of(this.store, path, handle, {
        // Otherwise this would turn a watched log's unread alerts into history.
        isWatched:
          this.store.files.position(path) !== null &&
          this.store.watched.paths().some((source) => belongsTo(path, source)),
        isFinished: true,
        thread: this.thread,
        restoring: this.restoring,
        onBatch: ({ events, restored, alreadyStored, badLines }, bytesRead) => {
          summary.events += events
          summary.restored += restored
          summary.alreadyStored += alreadyStored
          summary.badLines += badLines.length
          summary.firstBadLines.push(
            ...badLines.slice(0, MAX_LISTED_BAD_LINES - summary.firstBadLines.length),
          )
          this.options.onProgress?.({
            bytesRead: this.bytesDone + bytesRead,
            bytesTotal: this.bytesTotal,
            events: summary.events,
          })
          return !this.options.signal?.aborted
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
        this.restoring?.pruned.startFile()
        if ((await (await reader()).readFromStart()) !== 'changed') return
      }
      this.fail(path, 'it kept being rewritten while it was read')
    } finally {
      await handle.close()
    }
  }
}

/** Reads files, `.gz` files and folders as history. One bad path does not stop the others. */
export function importPaths(
  store: Store,
  paths: string[],
  options: ImportOptions = {},
): Promise<ImportSummary> {
  const run = new Import(store, options)
  return run.run(paths.map((path) => ({ path, jobs: run.jobsFor(path) })))
}

/** Reads open files, named by their paths in a drop, and closes them. */
export async function importDropped(
  store: Store,
  files: Map<string, FileHandle>,
  options: ImportOptions,
): Promise<ImportSummary> {
  // A folder of its own keeps one drop's findings.jsonl from being taken for an edit of another's.
  const folder = `dropped ${new Date().toISOString()}`
  try {
    const jobs: Job[] = []
    for (const [name, handle] of files) {
      const isExpected = !name.includes('/') || hasLogName(name)
      jobs.push({ path: `${folder}/${name}`, size: (await handle.stat()).size, isExpected, handle })
    }
    return await new Import(store, options).run([{ path: folder, jobs }])
  } finally {
    await Promise.all([...files.values()].map((handle) => handle.close()))
  }
}
