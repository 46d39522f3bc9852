import { statSync, type Stats } from 'node:fs'
import { join, normalize } from 'node:path'
import { watch, type FSWatcher } from 'chokidar'
import { codeOf } from '#shared/util/errors'
import { isRecord } from '#shared/util/records'
import { ignoreErrors, logError } from './errors'

/** After a failure, such as a system that has run out of watches. */
const RETRY_MS = 60_000

export interface WatchScope {
  /** Files or folders. */
  roots: string[]
  /** How many levels of subfolders to enter. */
  depth?: number
  /** Whether links to folders below the roots are followed. */
  followsLinks: boolean
  /** A folder that is left out is not entered. */
  includes: (path: string) => boolean
  /** Changes when the same roots must be watched afresh. */
  version?: string
}

const isLinkToFolder = (path: string, stats?: Stats) =>
  stats?.isSymbolicLink() === true && ignoreErrors(() => statSync(path).isDirectory()) === true

/** File notifications. They make a change known promptly, but can be dropped, so users also poll. */
export class DirectoryWatcher {
  private watcher: FSWatcher | undefined
  private key = ''
  private retryAt = Infinity
  private closing: Promise<unknown> = Promise.resolve()

  constructor(private readonly onChange: (path: string) => void) {}

  get isWorking(): boolean {
    return this.watcher !== undefined && this.retryAt === Infinity
  }

  /** Replaces the scope, unless it is the same. Each root is reported once its watch is in place. */
  watch({ roots, depth, followsLinks, includes, version }: WatchScope): void {
    const key = JSON.stringify([roots, depth, version])
    if (key === this.key && performance.now() < this.retryAt) return
    void this.close()
    this.key = key
    if (roots.length === 0) return
    const isLeftOut = (path: string, stats?: Stats) =>
      !includes(path) || (!followsLinks && isLinkToFolder(path, stats) && !roots.includes(path))
    this.watcher = watch(roots, {
      depth,
      ignored: (path, stats) => isLeftOut(normalize(path), stats),
      ignoreInitial: true,
      ignorePermissionErrors: true,
      // This would hold back each deletion, and pass over files named like an editor's backups.
      atomic: false,
    })
      .on('all', (_event, path) => this.onChange(path))
      // chokidar holds back a file's second change for 50 ms, but not the system's own event.
      .on('raw', (event, name, details) => {
        const folder = isRecord(details) ? details.watchedPath : undefined
        if (event !== 'change' || !name || typeof folder !== 'string') return
        const path = join(folder, name)
        if (includes(path)) this.onChange(path)
      })
      // Whatever changed during chokidar's first scan was not announced.
      .on('ready', () => roots.forEach((root) => this.onChange(root)))
      .on('error', (error) => {
        // A loop of links spoils only its own path.
        if (codeOf(error) === 'ELOOP' || !this.isWorking) return
        logError('watch files', error)
        this.retryAt = performance.now() + RETRY_MS
      })
  }

  async close(): Promise<void> {
    this.closing = Promise.allSettled([this.closing, this.watcher?.close()])
    this.watcher = undefined
    this.key = ''
    this.retryAt = Infinity
    await this.closing
  }
}
