import type { Action } from '../store/actions'
import { eventRunsOf } from '../store/runs'
import type { Store } from '../store/store'
import { ACKNOWLEDGED, Block, BLOCK_SIZE, blockNumberOf, Dictionary, PRESENT } from './block'

/**
 * A copy in memory of the columns that screens filter and count by. Scanning it takes the same
 * few milliseconds for any mix of filters, which no set of SQL indexes can offer.
 */
export class EventIndex {
  /** By number, with a hole where no event of a block is left. */
  readonly blocks: Block[] = []
  readonly dictionary = new Dictionary()
  lastId = 0
  private lastActionId: number | null = null

  constructor(readonly store: Store) {}

  /** Catches up with the database, whichever process wrote to it. */
  refresh(): this {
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

  private loadEvents(): void {
    const target = this.store.events.lastId()
    while (this.lastId < target) {
      const number = Math.floor(this.lastId / BLOCK_SIZE)
      const end = Math.min(target, (number + 1) * BLOCK_SIZE)
      const packed = this.blocks[number] ? undefined : this.store.events.packedBlock(number)
      const rows = packed ? [] : this.store.events.indexRows(this.lastId, end)
      if (packed || rows.length > 0) {
        const block = (this.blocks[number] ??= new Block(number))
        if (packed) block.unpack(packed, this.dictionary)
        for (const row of rows) block.put(row, this.dictionary)
      }
      this.lastId = end
    }
  }

  private loadAcknowledgements(): void {
    for (const { firstId, flags } of this.blocks.filter(Boolean)) {
      const ids = this.store.acknowledgements.between(firstId, firstId + BLOCK_SIZE - 1)
      if (ids === 'all') for (let at = 0; at < BLOCK_SIZE; at++) flags[at]! |= ACKNOWLEDGED
      else for (const id of ids) flags[id - firstId]! |= ACKNOWLEDGED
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
    this.lastActionId = null
  }
}
