import { statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { watch, type FSWatcher } from 'chokidar'
import { isRecord } from '#shared/text/records'
import type { Layout } from './layout'

/** File-system notifications. They make reading prompt; polling makes it complete. */
export class Hints {
  private watcher: FSWatcher | null = null
  private watching = ''
  private hasFailed = false

  constructor(private readonly onHint: (path: string) => void) {}

  get areWorking(): boolean {
    return this.watcher !== null && !this.hasFailed
  }

  /** Starts again whenever the layout changes, or its folder is replaced by another. */
  async follow(layout: Layout): Promise<void> {
    const wanted = identityOf(layout)
    if (wanted === this.watching) return
    await this.close()
    this.watching = wanted
    this.hasFailed = false
    if (!wanted) return

    const hint = (path: string) => layout.concerns(path) && this.onHint(path)
    this.watcher = watch(layout.watchRoot, {
      depth: layout.watchDepth,
      ignored: (path) => !layout.concerns(join(path)),
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      atomic: false,
    })
      .on('all', (event, path) => {
        // A folder made in its place may get the same inode number.
        if (event === 'unlinkDir' && path === layout.watchRoot) this.watching = 'removed'
        hint(path)
      })
      // chokidar holds back a change that follows another closely; raw events are not held back.
      .on('raw', (_event, name, details) => {
        if (!isRecord(details) || typeof details.watchedPath !== 'string' || !name) return
        const { watchedPath } = details
        hint(basename(watchedPath) === name ? watchedPath : join(watchedPath, name))
      })
      .on('ready', () => hint(layout.watchRoot))
      .on('error', () => void (this.hasFailed = true))
  }

  async close(): Promise<void> {
    const { watcher } = this
    this.watcher = null
    await watcher?.close()
  }
}

function identityOf({ name, watchRoot }: Layout): string {
  try {
    return `${name} ${statSync(watchRoot).ino}`
  } catch {
    return ''
  }
}
