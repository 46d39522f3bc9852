import { watch, type FSWatcher } from 'node:fs'
import { basename, join } from 'node:path'
import { codeOf } from '#shared/util/errors'
import { isInside } from '#shared/util/paths'
import type { Layout } from '../monitor/ingest/layout'
import { ignoreErrors } from './errors'
import { statsOf } from '../monitor/ingest/log-file'

/** The folder has gone or is closed to us, which the listing reports. */
const HARMLESS = new Set(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP'])

/**
 * File-system notifications. They make reading prompt; polling makes it complete. There is one
 * watch for each folder and none for files, so that hundreds of runs cost next to no memory.
 */
export class DirectoryWatcher {
  private readonly watchers = new Map<string, FSWatcher>()
  private watching = ''
  private hasFailed = false

  constructor(private readonly onHint: (path: string) => void) {}

  get areWorking(): boolean {
    return this.watching !== '' && !this.hasFailed
  }

  /** Starts again whenever the layout changes, or its folder is replaced by another. */
  follow(layout: Layout, folders: string[]): void {
    const identity = identityOf(layout)
    if (identity !== this.watching) this.close()
    this.watching = identity
    this.hasFailed = false
    if (!identity) return

    const wanted = new Set(folders)
    this.unwatch((folder) => !wanted.has(folder))
    const before = this.watchers.size
    for (const folder of wanted) {
      if (!this.watchers.has(folder) && !this.hasFailed) this.watch(folder, layout)
    }
    // Whatever came between the listing and the watching was not announced.
    if (this.watchers.size > before) this.onHint(layout.watchRoot)
  }

  close(): void {
    this.unwatch(() => true)
    this.watching = ''
  }

  private watch(folder: string, layout: Layout): void {
    const onEvent = (event: string, name: string | null) => {
      const path = name ? join(folder, name) : folder
      // A watch stays with a folder that is moved or deleted, and tells of that by its own name.
      const moved = name === basename(folder) ? folder : path
      if (event === 'rename' && this.watchers.has(moved)) this.renew(moved)
      if (layout.concerns(path)) this.onHint(path)
    }
    try {
      this.watchers.set(
        folder,
        watch(folder, onEvent).on('error', () => this.renew(folder)),
      )
    } catch (error) {
      if (!HARMLESS.has(codeOf(error) ?? '')) this.hasFailed = true
    }
  }

  /** The listing that follows the hint watches whatever is there by then. */
  private renew(root: string): void {
    this.unwatch((folder) => isInside(folder, root))
    this.onHint(root)
  }

  private unwatch(isUnwanted: (folder: string) => boolean): void {
    for (const [folder, watcher] of this.watchers) {
      if (!isUnwanted(folder)) continue
      watcher.close()
      this.watchers.delete(folder)
    }
  }
}

function identityOf({ name, watchRoot }: Layout): string {
  const stats = ignoreErrors(() => statsOf(watchRoot))
  return stats ? `${name} ${stats.ino}` : ''
}
