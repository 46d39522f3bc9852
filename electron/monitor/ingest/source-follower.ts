import { statSync } from 'node:fs'
import { describeFileError } from '#shared/util/errors'
import type { Store } from '../db/store'
import type { SourceHealth } from '../db/watched'
import { DirectoryWatcher } from '#electron/platform/directory-watcher'
import { layoutOf, watchScopeOf } from './layout'
import { LogAudit } from './log-audit'
import { hasLogName } from './recognition'
import { generationsOf, rotationOf } from './rotation'
import type { Source } from './source-list'
import { TailedFile, type TailContext } from './tailed-file'

/** In case a notification is dropped: a whole listing every so many polls, the more the larger the source. */
const POLLS_PER_LISTING = { least: 5, most: 120, perPath: 1 / 25 }
/** So many of the files in use, the last written, are checked on every poll. */
const MAX_POLLED_FILES = 16
/** A burst of notifications about unknown paths leads to one listing. */
const LISTING_DELAY_MS = 20

export interface FollowOptions {
  useNotifications: boolean
  onChange(): void
  onHealth(health: SourceHealth): void
}

/** Keeps one source read: finds its files, reads them in turn, and reports how it is doing. */
export class SourceFollower {
  private readonly files = new Map<string, TailedFile>()
  private readonly due = new Set<TailedFile>()
  /** Chosen again after any change to a file, or to the list of them. */
  private polled: TailedFile[] | null = null
  private readonly watcher = new DirectoryWatcher((path) => this.onNotification(path))
  private readonly context: TailContext
  private readonly audit: LogAudit
  private listing:
    { exists: boolean; isFile: boolean; problem: string | null; error?: string } | undefined
  private needsListing = true
  private listingTimer: NodeJS.Timeout | undefined
  private listingCostMs = 0
  private listedAt = 0
  private pollsUntilListing = 0
  private running: Promise<void> | null = null
  private isStopped = false
  private reported = ''

  constructor(
    private readonly store: Store,
    private readonly source: Source,
    private readonly options: FollowOptions,
  ) {
    this.audit = new LogAudit({
      store,
      isOwn: source.isOwn ?? false,
      onChange: () => options.onChange(),
      reread: (path) => {
        this.files.get(path)?.distrust()
        return this.catchUp()
      },
    })
    this.context = {
      store,
      onTouched: (path) => this.audit.request(path),
      onStored: () => options.onChange(),
      isStopped: () => this.isStopped,
      readGenerations: async (live) => {
        for (const path of generationsOf(live)) await this.fileAt(path).check()
      },
    }
  }

  poll(): void {
    if (!this.watcher.isWorking || --this.pollsUntilListing <= 0) this.needsListing = true
    this.polled ??= [...this.files.values()]
      .filter((file) => file.isActive || file.path === this.source.path)
      .sort((a, b) => b.modified - a.modified)
      .slice(0, MAX_POLLED_FILES)
    for (const file of this.polled) this.due.add(file)
    void this.work()
    this.audit.poll()
  }

  /** Resolves once everything that is in the source now has been read. */
  catchUp(): Promise<void> {
    this.needsListing = true
    return this.work()
  }

  async stop(): Promise<void> {
    this.isStopped = true
    clearTimeout(this.listingTimer)
    await Promise.all([this.watcher.close(), this.audit.stop(), this.running])
    for (const file of this.files.values()) await file.close()
  }

  private onNotification(path: string): void {
    const file = this.files.get(path)
    if (file && !file.isGone) {
      this.due.add(file)
      return void this.work()
    }
    // A large, busy folder must not keep the monitor listing it.
    this.listingTimer ??= setTimeout(
      () => {
        this.listingTimer = undefined
        void this.catchUp()
      },
      Math.max(LISTING_DELAY_MS, this.listedAt + this.listingCostMs * 10 - performance.now()),
    )
  }

  private work(): Promise<void> {
    if (this.isStopped) return Promise.resolve()
    return (this.running ??= Promise.resolve().then(() => this.workUntilIdle()))
  }

  private async workUntilIdle(): Promise<void> {
    while (!this.isStopped && (this.needsListing || this.due.size > 0)) {
      if (this.needsListing) await this.list()
      for (const file of Array.from(this.due)) {
        if (this.isStopped) break
        this.due.delete(file)
        const { isGone: wasGone, isActive, modified } = file
        if (await file.check()) this.due.add(file)
        if (file.isActive !== isActive || file.modified !== modified || file.isGone !== wasGone)
          this.polled = null
        if (file.isGone && file.path !== this.source.path) this.files.delete(file.path)
        else if (file.isGone !== wasGone) this.needsListing = true
      }
      this.report()
    }
    this.running = null
  }

  private async list(): Promise<void> {
    this.needsListing = false
    try {
      const started = performance.now()
      const { layout, exists } = layoutOf(this.source)
      const listing = layout.list()
      const { files, folders, problem } = listing
      if (!this.source.isOwn) this.noteBacklogs(files)
      this.listedAt = performance.now()
      this.listingCostMs = this.listedAt - started
      const { least, most, perPath } = POLLS_PER_LISTING
      this.pollsUntilListing = Math.min(
        most,
        least + Math.floor((files.length + folders.length) * perPath),
      )
      if (this.options.useNotifications && !this.isStopped)
        this.watcher.watch(watchScopeOf(layout, listing))
      this.listing = { exists, isFile: layout.name === 'file', problem }
      if (layout.name !== 'file') await this.forget(this.source.path)
      // Files that have gone come first: their last lines are older than their successors'.
      const listed = new Set(files)
      for (const file of this.files.values()) if (!listed.has(file.path)) this.due.add(file)
      for (const path of files) this.due.add(this.fileAt(path))
    } catch (error) {
      this.listing = { exists: true, isFile: false, problem: null, error: describeFileError(error) }
    }
  }

  private async forget(path: string): Promise<void> {
    const file = this.files.get(path)
    if (!file) return
    this.files.delete(path)
    this.due.delete(file)
    this.polled = null
    await file.close()
  }

  private fileAt(path: string): TailedFile {
    let file = this.files.get(path)
    if (!file) {
      file = new TailedFile(
        path,
        this.source.isOwn || path === this.source.path || hasLogName(path),
        this.context,
      )
      this.files.set(path, file)
      this.polled = null
    }
    return file
  }

  /**
   * What a source holds when it is first watched is history. So is a log that turns up in it
   * later, as far as its lines are older than the watching.
   */
  private noteBacklogs(paths: string[]): void {
    const { files, watched, sql } = this.store
    const since = watched.since(this.source.path)
    const isLateArrival = (path: string) =>
      !this.files.has(path) &&
      path !== this.source.path &&
      !rotationOf(path)?.isCertain &&
      files.find(path) === undefined
    const found = since === undefined ? paths : paths.filter(isLateArrival)
    if (since !== undefined && found.length === 0) return
    sql.write(() => {
      for (const path of found) {
        const bytes = statSync(path, { throwIfNoEntry: false })?.size
        if (bytes) files.setBacklog(path, { bytes, before: since ?? null })
      }
      watched.begin(this.source.path, Date.now())
    })
  }

  private health(): SourceHealth {
    const { exists, isFile, problem, error } = this.listing!
    if (error) return { state: 'unreadable', problem: error }
    if (!exists) return { state: 'missing', problem: null }
    const own = isFile ? this.files.get(this.source.path) : undefined
    if (own?.problem) return { state: 'unreadable', problem: own.problem }
    const other = [...this.files.values()].find((file) => file.problem !== null)
    return {
      state: this.watcher.isWorking ? 'live' : 'polling',
      problem: own?.problem ?? problem ?? (other ? `${other.path}: ${other.problem}` : null),
    }
  }

  private report(): void {
    const health = this.health()
    const text = JSON.stringify(health)
    if (text === this.reported) return
    this.options.onHealth(health)
    this.reported = text
  }
}
