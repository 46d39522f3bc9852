import type { FileHandle } from 'node:fs/promises'
import { dirname } from 'node:path'
import { codeOf, describeFileError } from '#shared/util/errors'
import type { Store } from '../db/store'
import { isSameState, openLog, stampOf, fileStateOf, statsOf, type FileState } from './log-file'
import { LogReader, type ReadEnd } from './log-reader'
import { SNIFF_BYTES } from './recognition'
import { isEditorBackup, pathsIn, rotationOf } from './rotation'
import { logUnexpected } from '#electron/platform/errors'

/** How long after its last change a file stays open. */
const ACTIVE_MS = 10 * 60_000
/** A long backlog gives way to the other files of its source after this many batches. */
const BATCHES_PER_TURN = 4
/** A log may begin with a few bad lines, and they should be counted. */
const MAX_LEADING_BAD_LINES = 20

export interface TailContext {
  store: Store
  onStored(): void
  /** The file has been written to, replaced or removed. */
  onTouched(path: string): void
  isStopped(): boolean
  /** Reads the older generations of `live` that have appeared. */
  readGenerations(live: string): Promise<void>
}

function currentState(path: string): (FileState & { stamp: string }) | null {
  const stats = statsOf(path)
  return stats ? { ...fileStateOf(stats), stamp: stampOf(stats) } : null
}

/** Follows whatever file is at one path. */
export class TailedFile {
  problem: string | null = null
  /** Kept open so that lines written just before a rename or a deletion can still be read. */
  private open: { handle: FileHandle; inode: string } | null = null
  private lastSeen: FileState | null | undefined
  private lastStamp: string | null | undefined
  private mustReread = false
  private isKnownLog: boolean
  private readonly isOldGeneration: boolean

  constructor(
    readonly path: string,
    /** False for a file that merely lies in a watched folder. */
    private readonly isExpected: boolean,
    private readonly context: TailContext,
  ) {
    this.isKnownLog = context.store.files.hasEvents(path)
    this.isOldGeneration = rotationOf(path) !== null
  }

  get isActive(): boolean {
    return this.open !== null
  }

  get modified(): number {
    return this.lastSeen?.modified ?? Infinity
  }

  get isGone(): boolean {
    return this.lastSeen === null
  }

  /** Makes the next check go by the whole content instead of the saved position. */
  distrust(): void {
    this.mustReread = true
  }

  /** Reads what is new. True when there is more to read. */
  async check(): Promise<boolean> {
    let state: ReturnType<typeof currentState> | undefined
    try {
      state = currentState(this.path)
      const stamp = state?.stamp ?? null
      if (stamp !== this.lastStamp) this.context.onTouched(this.path)
      this.lastStamp = stamp
      const isUnchanged =
        state && this.lastSeen ? isSameState(state, this.lastSeen) : state === this.lastSeen
      const hasMore = (!isUnchanged || this.mustReread) && (await this.read(state))
      if (!hasMore) this.lastSeen = state
      if (this.open && state && !hasMore && Date.now() - state.modified / 1e6 > ACTIVE_MS)
        await this.close()
      return hasMore
    } catch (error) {
      await this.close()
      this.fail(error, state)
      return false
    }
  }

  async close(): Promise<void> {
    const { open } = this
    this.open = null
    await open?.handle.close()
  }

  private fail(error: unknown, state: FileState | null | undefined): void {
    // Gone between two looks, which the next check deals with.
    if (codeOf(error) === 'ENOENT') return
    // Damaged data stays damaged until the file changes; anything else is worth another try.
    this.lastSeen = codeOf(error)?.startsWith('Z_') ? state : undefined
    this.problem = this.isExpected || this.isKnownLog ? describeFileError(error) : null
    if (this.problem) logUnexpected('read a log', error)
  }

  private async read(state: FileState | null): Promise<boolean> {
    const { mustReread } = this
    this.mustReread = false
    if (state?.inode !== this.open?.inode || !state) await this.finishPredecessor(state)
    this.problem = null
    if (!state) return false

    const handle = this.open?.handle ?? (await openLog(this.path))
    this.open ??= { handle, inode: state.inode }
    const reader = await this.readerFor(handle, false)
    // Replaced between the look and the opening: the next turn starts with its predecessor.
    if (reader.state.inode !== state.inode) return this.close().then(() => true)
    if (!(await this.recognise(reader))) return this.close().then(() => false)

    let end: ReadEnd = mustReread ? 'changed' : await reader.resume()
    if (end === 'changed') {
      await this.readGenerations()
      // Rotated meanwhile: the next turn reads it as the predecessor that it has become.
      if (!hasInode(this.path, state.inode)) return true
      end = await reader.readFromStart()
    }
    return end !== 'caught-up'
  }

  private async readGenerations(): Promise<void> {
    if (!this.isOldGeneration) await this.context.readGenerations(this.path)
  }

  private readerFor(handle: FileHandle, hasLeft: boolean): Promise<LogReader> {
    // Older lines are read to their end before any newer ones.
    const maxBatches = hasLeft || this.isOldGeneration ? Infinity : BATCHES_PER_TURN
    let batches = 0
    return LogReader.of(this.context.store, this.path, handle, {
      isWatched: true,
      hasLeft,
      isFinished: hasLeft || this.path.endsWith('.gz'),
      onBatch: () => {
        this.context.onStored()
        return ++batches < maxBatches && !this.context.isStopped()
      },
    })
  }

  private async recognise(reader: LogReader): Promise<boolean> {
    if (this.isKnownLog) return true
    const { isLog, lines, problem } = await reader.sniff(this.isExpected ? Infinity : SNIFF_BYTES)
    this.isKnownLog = isLog
    if (isLog || !this.isExpected) return isLog
    this.problem = problem
    return lines <= MAX_LEADING_BAD_LINES
  }

  /** Reads the rest of the file that used to be at this path, wherever it has gone. */
  private async finishPredecessor(successor: FileState | null): Promise<void> {
    const { store } = this.context
    const saved = store.files.position(this.path)
    const inode = this.open?.inode ?? saved?.inode
    if (inode === undefined || inode === successor?.inode) return

    const movedTo = pathsIn(dirname(this.path)).find((path) => hasInode(path, inode))
    const handle = this.open?.handle ?? (movedTo && (await openLog(movedTo)))
    const wasHeld = this.open !== null
    this.open = null
    if (!handle) return
    try {
      const reader = await this.readerFor(handle, true)
      let end = await reader.resume()
      // Inode numbers are reused, so only a file that was held open is trusted without its seal.
      if (end === 'changed' && wasHeld && (await this.recognise(reader))) {
        await this.readGenerations()
        end = await reader.readFromStart()
      }
      const streamId = store.files.position(this.path)?.streamId
      if (
        end === 'caught-up' &&
        streamId &&
        movedTo &&
        !isEditorBackup(movedTo) &&
        !this.isOldGeneration
      ) {
        store.streams.markRotated(streamId, this.path, null)
      }
    } finally {
      await handle.close()
    }
  }
}

function hasInode(path: string, inode: string): boolean {
  try {
    return currentState(path)?.inode === inode
  } catch {
    return false
  }
}
