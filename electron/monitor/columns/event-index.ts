import { eventRunsOf } from '../store/acknowledgements'
import type { Store } from '../store/store'
import { ACKNOWLEDGED, Block, BLOCK_SIZE, Dictionary, PRESENT } from './block'

/**
 * A copy in memory of the columns that screens filter and count by. Scanning it takes the same
 * few milliseconds for any mix of filters, which no set of SQL indexes can offer.
 */
export class EventIndex {
  readonly blocks: Block[] = []
  readonly dictionary = new Dictionary()
  lastId = 0
  private lastActionId: number | null = null

  constructor(readonly store: Store) {}

  /** Catches up with the database, whichever process wrote to it. */
  refresh(): this {
    this.store.sql.snapshot(() => {
      this.loadEvents()
      this.loadAcknowledgements()
    })
    return this
  }

  /** Undefined when there is no such event. */
  flagsOf(id: number): number | undefined {
    const flags = this.blocks[Math.floor((id - 1) / BLOCK_SIZE)]?.flags[(id - 1) % BLOCK_SIZE] ?? 0
    return flags & PRESENT ? flags : undefined
  }

  private loadEvents(): void {
    const target = this.store.events.lastId()
    while (this.lastId < target) {
      const number = Math.floor(this.lastId / BLOCK_SIZE)
      const end = Math.min(target, (number + 1) * BLOCK_SIZE)
      const packed = this.blocks[number] ? undefined : this.store.events.packedBlock(number)
      const block = (this.blocks[number] ??= new Block(number))
      if (packed) block.unpack(packed, this.dictionary)
      else
        for (const row of this.store.events.indexRows(this.lastId, end))
          block.put(row, this.dictionary)
      this.lastId = end
    }
  }

  private loadAcknowledgements(): void {
    if (this.lastActionId === null) {
      for (const id of this.store.acknowledgements.allIds()) this.setAcknowledged(id, true)
      this.lastActionId = this.store.actions.lastId()
    }
    for (const action of this.store.actions.after(this.lastActionId)) {
      this.lastActionId = action.id
      if (action.type !== 'acknowledge' && action.type !== 'reopen') continue
      for (const [first, last] of eventRunsOf(action)) {
        for (let id = first; id <= last; id++)
          this.setAcknowledged(id, action.type === 'acknowledge')
      }
    }
  }

  private setAcknowledged(id: number, isAcknowledged: boolean): void {
    const flags = this.blocks[Math.floor((id - 1) / BLOCK_SIZE)]?.flags
    const at = (id - 1) % BLOCK_SIZE
    if (flags) flags[at] = isAcknowledged ? flags[at]! | ACKNOWLEDGED : flags[at]! & ~ACKNOWLEDGED
  }
}
