import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { plural } from '#shared/util/plural'
import type { Reading } from '../db/files'
import type { Store } from '../db/store'
import { raiseIntegrityEvent } from './monitor-events'
import { describeDamage, findDamage, type Damage } from './log-damage'
import { stampOf } from './log-file'
import { generationsOf, rotationOf } from './rotation'
import { logUnexpected } from '#electron/platform/errors'

/** A difference counts once it has lasted this long, which a rewrite in progress does not. */
const SETTLE_MS = 1500
/** A log that keeps growing is compared for at most one part in this many of the time. */
const REST_FACTOR = 50

type Report = Parameters<typeof raiseIntegrityEvent>[2]

export interface AuditContext {
  store: Store
  /** Perch rotates, prunes and erases its own logs, so there only an edit is news. */
  isOwn: boolean
  /** Resolves once the source has been listed, and this file identified afresh. */
  reread(path: string): Promise<void>
  onChange(): void
}

/** Compares changed logs with what was read from them, one at a time, beside the tailing. */
export class LogAudit {
  private readonly due = new Set<string>()
  private readonly restsUntil = new Map<string, number>()
  private readonly sightings = new Map<string, string>()
  private readonly stopping = new AbortController()
  private running: Promise<void> | null = null

  constructor(private readonly context: AuditContext) {}

  request(path: string): void {
    this.due.add(path)
  }

  poll(): void {
    this.running ??= this.auditDue().finally(() => (this.running = null))
  }

  async stop(): Promise<void> {
    this.stopping.abort()
    await this.running
  }

  private async auditDue(): Promise<void> {
    for (const [path, until] of this.restsUntil)
      if (until <= performance.now()) this.restsUntil.delete(path)
    for (const path of Array.from(this.due)) {
      if (this.stopping.signal.aborted) return
      if (this.restsUntil.has(path)) continue
      this.due.delete(path)
      // An unreadable log is the tailer's to report. It is compared when it can be read again.
      const isSettled = await this.audit(path).catch((error: unknown) => {
        if (!this.stopping.signal.aborted) logUnexpected('compare a log with what was read', error)
        this.rest(path, SETTLE_MS * 10)
        return false
      })
      if (isSettled) this.sightings.delete(path)
      else this.due.add(path)
    }
  }

  private rest(path: string, ms: number): void {
    this.restsUntil.set(path, performance.now() + ms)
  }

  /** False when the file needs another look. */
  private async audit(path: string): Promise<boolean> {
    const { store } = this.context
    const position = store.files.position(path)
    if (!position || store.files.hasOnlyBadLines(path)) return true
    if (store.files.backlog(path)) return false
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
    const stamp = stats ? stampOf(stats) : 'gone'
    const { doubted } = position
    if (!doubted && stamp === position.audited) return true

    const read = doubted ?? { streamId: position.streamId, length: position.cursor.entry }
    const started = performance.now()
    const damage = stats
      ? await findDamage(store.streams, path, read, this.stopping.signal)
      : { line: 1, kept: 0, missing: read.length, isCut: true }
    this.rest(path, (performance.now() - started) * REST_FACTOR)
    if (!damage) {
      store.files.settle(path, doubted, doubted ? null : stamp)
      return !doubted
    }

    const sighting = JSON.stringify([read, damage, damage.isCut && stamp])
    if (this.sightings.get(path) !== sighting) {
      this.sightings.set(path, sighting)
      store.files.doubt(path, read)
      await this.context.reread(path)
      this.rest(path, SETTLE_MS)
      return false
    }
    this.sightings.delete(path)
    return this.conclude(path, read, damage, stamp)
  }

  private conclude(path: string, read: Reading, damage: Damage, stamp: string): boolean {
    const { store } = this.context
    const report = this.reportFor(path, read, damage, stamp === 'gone')
    const isEmpty = damage.kept === 0 && damage.isCut
    store.sql.write(() => {
      // Two sources can hold one file, and only the first of them reports.
      if (!store.files.settle(path, read, null)) return
      if (report) raiseIntegrityEvent(store, path, report)
      // What comes back may be an edited copy, so the old content stays the measure.
      if (isEmpty) store.files.doubt(path, { ...read, isLost: true })
    })
    if (report) this.context.onChange()
    return isEmpty
  }

  private reportFor(path: string, read: Reading, damage: Damage, isGone: boolean): Report | null {
    if (this.wasRotated(path, read, damage)) return null
    const detail = describeDamage(path, damage)
    if (damage.kept > 0) return { rule: 'log_altered', severity: 'high', detail }
    if (read.isLost || read.length === 0 || this.context.isOwn || rotationOf(path)) return null
    if (!isGone) return { rule: 'log_cleared', severity: 'medium', detail }
    // A run's folder that is cleaned up takes its log along.
    if (!existsSync(dirname(path))) return null
    const removal = `${path} was deleted or moved, with ${plural(read.length, 'line')}`
    return { rule: 'log_removed', severity: 'info', detail: removal }
  }

  private wasRotated(path: string, read: Reading, { kept, missing }: Damage): boolean {
    const { files, streams } = this.context.store
    const streamAt = (other: string) => files.position(other)?.streamId
    const stream = streams.get(read.streamId)
    // Numbered generations take over each other's names, and a few equal lines are chance.
    if (rotationOf(path)) return kept <= missing
    if (stream.rotatedFrom === path && stream.rotatedAs !== '') return true
    const hasCopy =
      stream.hasNumberedCopy === 1 ||
      generationsOf(path).some((other) => streamAt(other) === stream.id)
    // A copy beside a log that keeps most of its lines is a backup.
    return hasCopy && kept <= missing
  }
}
