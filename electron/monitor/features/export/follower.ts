import { setImmediate } from 'node:timers/promises'
import type { EventFilter } from '#shared/api/events'
import type { ExportFormat } from '#shared/features/export/api'
import { UserError } from '#shared/util/errors'
import type { StateFile } from '#electron/platform/state-file'
import { inStoredOrder } from '#electron/monitor/query/stored-order'
import type { Store } from '#electron/monitor/db/store'
import { encoderFor, machineOf } from './encoder'
import type { Sink } from './sink'
import { positionFile, type Position } from './position'

export interface FollowOptions {
  format: ExportFormat
  filter: EventFilter
  fromStart: boolean
  onNotice: (text: string) => void
}

/**
 * Writes each event once, across restarts. A batch is saved with the position before it is written,
 * so after a crash the output shows how much of it is still owed. The caller holds the lock.
 */
export class Follower {
  /** How many events this run has written. */
  written = 0
  private readonly file: StateFile<Position>
  private position: Position

  constructor(
    private readonly store: Store,
    private readonly sink: Sink,
    private readonly options: FollowOptions,
  ) {
    this.file = positionFile(store.folder, sink.target)
    this.position = this.file.read()
  }

  async start(): Promise<void> {
    const { format, fromStart, onNotice } = this.options
    const before = this.position
    const { pending } = before
    this.refuseToMix()
    // An age such as `--since 7d` is another time at each start.
    const filter = JSON.stringify({ ...this.options.filter, from: undefined, to: undefined })
    this.save({ format, filter, ...(fromStart && { afterId: 0 }) })
    const { header } = encoderFor(format, machineOf(this.store))
    await this.sink.begin(header, fromStart || before.format === null)
    if (pending) await this.send(await this.sink.recover(pending), this.position.afterId)
    if (this.position.afterId === 0) return
    onNotice(`Going on after event ${before.afterId}. --from-start writes everything again.`)
    if (filter !== before.filter)
      onNotice('The filters have changed. They apply only to the events after that one.')
  }

  /** Writes what has been stored since the last call. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const { store, options } = this
    const machine = machineOf(store)
    const { installation } = machine
    // The ids of another database, or of one put back from a backup, are not the ones counted here.
    if (
      installation !== this.position.installation ||
      store.events.lastId() < this.position.afterId
    ) {
      if (this.position.afterId > 0)
        options.onNotice('The history was replaced. Starting from its first event.')
      this.save({ installation, afterId: 0 })
    }
    const { lines } = encoderFor(options.format, machine, true)
    const filter = { ...options.filter, afterId: this.position.afterId }
    for (const { events, upToId } of inStoredOrder(store, filter)) {
      await this.send(lines(events), upToId)
      this.written += events.length
      await setImmediate()
      if (signal.aborted) return
    }
  }

  private refuseToMix(): void {
    const { target, path } = this.sink
    const { format, pending } = this.position
    const size = this.sink.size()
    if (format === this.options.format) return
    if (format === null) {
      if (path === null || size === 0) return
      throw new UserError(
        `${path} is not empty, and was not written by --follow. Move it away, or choose another file.`,
      )
    }
    if (pending)
      throw new UserError(
        `Some ${format} lines for ${target} are unfinished. Run once more with --format ${format}.`,
      )
    if (size === 0 || (size === null && this.options.fromStart)) return
    const remedy = path ? 'Move the file away, or choose another' : 'Choose another --name'
    throw new UserError(`Earlier runs wrote ${format} to ${target}. ${remedy}.`)
  }

  private async send(text: string, afterId: number): Promise<void> {
    if (text) await this.sink.append(text, (pending) => this.save({ afterId, pending }))
    this.save({ afterId, pending: null })
  }

  private save(change: Partial<Position>): void {
    this.position = { ...this.position, ...change }
    this.file.write(this.position)
  }
}
