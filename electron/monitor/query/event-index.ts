import { logErrors } from '#electron/platform/errors'
import { SKEW_MS } from '../db/clock'
import type { Action } from '../db/actions'
import { eventRunsOf } from '../db/runs'
import type { Store } from '../db/store'
import { ACKNOWLEDGED, Block, BLOCK_SIZE, blockNumberOf, Dictionary, PRESENT } from '../db/block'
import { placeFutureEvents } from './future'

const clockOffset = () => Date.now() - performance.now()

/**
 * A copy in memory of the columns that screens filter and count by. Scanning it takes the same
 * few milliseconds for any mix of filters, which no set of SQL indexes can offer.
 */
export class EventIndex {
  /** By number, with a hole where no event of a block is left. */
  readonly blocks: Block[] = []
  readonly dictionary = new Dictionary()
  lastId = 0
  /** Some events are placed at their arrival instead of their own time. */
  hasFutureEvents = false
  private clockOffset = clockOffset()
  private lastActionId: number | null = null

  constructor(readonly store: Store) {}

  /** Catches up with the database, whichever process wrote to it. */
  refresh(): this {
    this.followClock()
    this.store.sql.snapshot(() => {
      const actions = this.lastActionId === null ? [] : this.store.actions.after(this.lastActionId)
      if (actions.some(({ type }) => type === 'erase')) this.forgetAll()
      this.loadEvents()
      if (this.lastActionId === null) this.loadAcknowledgements()
      else for (const action of actions) this.follow(action)
    })
    return this
  }

  /** Undefined when there is no such event. */
  flagsOf(id: number): number | undefined {
    const flags = this.blocks[blockNumberOf(id)]?.flags[(id - 1) % BLOCK_SIZE] ?? 0
    return flags & PRESENT ? flags : undefined
  }

  /** The time that it is listed by. Undefined when there is no such event. */
  timeOf(id: number): number | undefined {
    return this.flagsOf(id) && this.blocks[blockNumberOf(id)]!.time[(id - 1) % BLOCK_SIZE]
  }

  /** Which events lie in the future changes when the clock jumps. */
  private followClock(): void {
    const jump = clockOffset() - this.clockOffset
    if (Math.abs(jump) < SKEW_MS) return
    this.clockOffset += jump
    if (jump < 0 || this.hasFutureEvents) this.forgetAll()
  }

  /** Null when it has no packed copy, or a damaged one: its rows say the same. */
  private unpacked(number: number): Block | null {
    const packed = this.store.events.packedBlock(number)
    if (!packed) return null
    const block = new Block(number)
    if (packed.columns.length !== block.buffer.byteLength) return null
    return (
      logErrors('unpack an index block', () => (block.unpack(packed, this.dictionary), block)) ??
      null
    )
  }

  private loadEvents(): void {
    const target = this.store.events.lastId()
    while (this.lastId < target) {
      const number = Math.floor(this.lastId / BLOCK_SIZE)
      const end = Math.min(target, (number + 1) * BLOCK_SIZE)
      const packed = this.blocks[number] ? null : this.unpacked(number)
      const rows = packed ? [] : this.store.events.indexRows(this.lastId, end)
      if (packed || rows.length > 0) {
        const block = (this.blocks[number] ??= packed ?? new Block(number))
        for (const row of rows) block.put(row, this.dictionary)
        if (placeFutureEvents(this.store, block, Date.now())) this.hasFutureEvents = true
      }
      this.lastId = end
    }
  }

  private loadAcknowledgements(): void {
    for (const { firstId, flags } of this.blocks.filter(Boolean)) {
      for (const at of this.store.acknowledgements.placesFrom(firstId, BLOCK_SIZE))
        flags[at]! |= ACKNOWLEDGED
    }
    this.lastActionId = this.store.actions.lastId()
  }

  private follow(action: Action): void {
    this.lastActionId = action.id
    if (action.type === 'acknowledge') this.changeFlags(action, (flags) => flags | ACKNOWLEDGED)
    else if (action.type === 'reopen') this.changeFlags(action, (flags) => flags & ~ACKNOWLEDGED)
    else if (action.type === 'prune') {
      for (const block of this.changeFlags(action, () => 0))
        if (!block.shrink()) Reflect.deleteProperty(this.blocks, blockNumberOf(block.firstId))
    }
  }

  /** Returns the blocks that it touched. */
  private changeFlags(action: Action, change: (flags: number) => number): Set<Block> {
    const touched = new Set<Block>()
    for (const [first, last] of eventRunsOf(action)) {
      for (const block of this.blocks
        .slice(blockNumberOf(first), blockNumberOf(last) + 1)
        .filter(Boolean)) {
        const { firstId, flags } = block
        const end = Math.min(last - firstId, BLOCK_SIZE - 1)
        for (let at = Math.max(first - firstId, 0); at <= end; at++) flags[at] = change(flags[at]!)
        touched.add(block)
      }
    }
    return touched
  }

  private forgetAll(): void {
    this.blocks.length = 0
    this.lastId = 0
    this.hasFutureEvents = false
    this.lastActionId = null
  }
}
