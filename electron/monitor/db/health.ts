import { dirname } from 'node:path'
import { ignoreErrors } from '#electron/platform/errors'
import type { Database } from './database'
import { describeDatabaseError, isDamage, isDiskFault, isLockout } from './faults'
import { identityOf } from './damaged-copies'
import { Statements } from './statements'

/** Once one wait for the lock has failed, further ones would only hold everything else up. */
const LOCKED_BUSY_TIMEOUT_MS = 25
/** Longer than the tailer takes to try a file again, so a fault that lasts is always fresh. */
const DISK_FAULT_MS = 7000

/** What has gone wrong with one connection, whichever caller met it and whatever that made of it. */
export class DatabaseHealth {
  /** Damage that one connection finds concerns all that this process has to the same file. */
  private static readonly open = new Set<DatabaseHealth>()
  isDamaged = false
  private lockout: string | null = null
  private diskFault: { cause: string; at: number } | null = null

  constructor(
    private readonly db: Database,
    readonly identity: string | null,
    private busyTimeoutMs: number,
  ) {
    DatabaseHealth.open.add(this)
  }

  /** Damaged, or no longer the file at its path. Only opening the data folder again helps. */
  get isLost(): boolean {
    return this.isDamaged || identityOf(this.db.name) !== this.identity
  }

  /** Why nothing can be stored at the moment. */
  get obstacle(): string | null {
    const { lockout, diskFault } = this
    const isFresh = diskFault && performance.now() - diskFault.at < DISK_FAULT_MS
    return lockout ?? (isFresh ? diskFault.cause : null)
  }

  /** Also puts the error into plain words. */
  note(error: unknown): void {
    if (!(error instanceof Error)) return
    if (!isDamage(error) && !isLockout(error) && !isDiskFault(error)) return
    const cause = (error.message = describeDatabaseError(error, dirname(this.db.name)))
    if (isDiskFault(error)) this.diskFault = { cause, at: performance.now() }
    else if (isLockout(error)) {
      this.lockout = cause
      this.db.pragma(`busy_timeout = ${LOCKED_BUSY_TIMEOUT_MS}`)
    } else
      for (const other of DatabaseHealth.open) other.isDamaged ||= other.identity === this.identity
  }

  /** Finds out whether a lock has been let go. */
  poll(): void {
    if (this.lockout && ignoreErrors(() => this.db.exec('BEGIN IMMEDIATE; ROLLBACK')))
      this.waitForLocks(this.busyTimeoutMs)
  }

  waitForLocks(ms: number): void {
    this.lockout = null
    this.db.pragma(`busy_timeout = ${(this.busyTimeoutMs = ms)}`)
  }

  close(): void {
    DatabaseHealth.open.delete(this)
  }
}

/** Shows every failure to a `DatabaseHealth` on its way to the caller. */
export class ObservedStatements extends Statements {
  constructor(
    db: Database,
    private readonly health: DatabaseHealth,
  ) {
    super(db)
  }

  override run(sql: string, ...values: unknown[]) {
    return this.observed(() => super.run(sql, ...values))
  }

  override row<Row>(sql: string, ...values: unknown[]) {
    return this.observed(() => super.row<Row>(sql, ...values))
  }

  override rows<Row>(sql: string, ...values: unknown[]) {
    return this.observed(() => super.rows<Row>(sql, ...values))
  }

  override arrays<Row extends unknown[]>(sql: string, ...values: unknown[]) {
    return this.observed(() => super.arrays<Row>(sql, ...values))
  }

  override value<Value>(sql: string, ...values: unknown[]) {
    return this.observed(() => super.value<Value>(sql, ...values))
  }

  override values<Value>(sql: string, ...values: unknown[]) {
    return this.observed(() => super.values<Value>(sql, ...values))
  }

  override write<Result>(work: () => Result) {
    return this.observed(() => super.write(work))
  }

  override snapshot<Result>(work: () => Result) {
    return this.observed(() => super.snapshot(work))
  }

  private observed<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      this.health.note(error)
      throw error
    }
  }
}
