import { isInside } from '#shared/util/paths'
import type { Statements } from '#electron/monitor/db/statements'

/** How a file looked. A null digest means that it was not there. */
export interface FileSnapshot {
  digest: string | null
  /** For an agent's settings: the parts that steer it, as steering.ts keeps them. */
  steering: string | null
  /** Size, times and inode. While they hold, the file need not be read again. */
  stamp: string | null
}

export interface WatchedFile extends FileSnapshot {
  path: string
  accepted: string | null
}

/** How long before a change a call can have been made, given that it may wait for permission. */
const TOUCH_WINDOW_MS = 10 * 60_000

class WatchedFiles {
  constructor(private readonly sql: Statements) {}

  of(watch: string): WatchedFile[] {
    return this.sql.rows<WatchedFile>(
      'SELECT path, accepted, digest, steering, stamp FROM watched_files WHERE watch = ?',
      watch,
    )
  }

  save(watch: string, { path, accepted, digest, steering, stamp }: WatchedFile): void {
    if (accepted === null && digest === null)
      this.sql.run('DELETE FROM watched_files WHERE watch = ? AND path = ?', watch, path)
    else
      this.sql.run(
        'INSERT OR REPLACE INTO watched_files VALUES (?, ?, ?, ?, ?, ?)',
        watch,
        path,
        accepted,
        digest,
        steering,
        stamp,
      )
  }

  forget(watch: string): void {
    this.sql.run('DELETE FROM watched_files WHERE watch = ?', watch)
  }

  /** The one agent that touched this path shortly before `changedAt`. With two, it would be a guess. */
  toucherOf(path: string, changedAt: number): string | null {
    const touches = this.sql.rows<{ path: string; agent: string }>(
      'SELECT path, agent FROM touches WHERE time BETWEEN ? AND ?',
      changedAt - TOUCH_WINDOW_MS,
      changedAt + 50,
    )
    const agents = new Set(
      touches.filter((touch) => isInside(path, touch.path)).map(({ agent }) => agent),
    )
    return agents.size === 1 ? [...agents][0]! : null
  }

  /** A touch explains one change, not also the next. */
  forgetTouches(path: string, upTo: number): void {
    this.sql.run(
      `DELETE FROM touches WHERE time <= ? AND (path = ? OR instr(?, path || '/') = 1)`,
      upTo + 50,
      path,
      path,
    )
  }

  hookFaults(): string[] {
    return this.sql.values<string>('SELECT fault FROM hook_faults')
  }

  /** False when that was known already. */
  setHookFault(fault: string, isPresent: boolean): boolean {
    const sql = isPresent
      ? 'INSERT OR IGNORE INTO hook_faults VALUES (?)'
      : 'DELETE FROM hook_faults WHERE fault = ?'
    return this.sql.run(sql, fault).changes > 0
  }
}

export const watchedFiles = ({ sql }: { sql: Statements }) => new WatchedFiles(sql)
