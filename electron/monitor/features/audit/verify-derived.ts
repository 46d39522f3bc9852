import { BLOCK_SIZE, blockNumberOf, packBlock } from '#electron/monitor/db/block'
import type { Store } from '#electron/monitor/db/store'
import type { Faults } from './faults'
import { OPEN, PRUNED, type Replay } from './replay'

/** The numbers of the blocks that have an event, an acknowledgement or a packed copy. */
export function* usedBlocks({ sql }: Store): Generator<number> {
  const nextAfter = (id: number) =>
    sql.value<number | null>(
      `SELECT min(next) FROM (SELECT min(id) AS next FROM events WHERE id > @id
         UNION ALL SELECT min(event_id) FROM acknowledgements WHERE event_id > @id
         UNION ALL SELECT min(number) * @size + 1 FROM event_blocks WHERE number >= @id / @size)`,
      { id, size: BLOCK_SIZE },
    )
  for (let id = nextAfter(0); id && Number.isSafeInteger(id);) {
    yield blockNumberOf(id)
    id = nextAfter((blockNumberOf(id) + 1) * BLOCK_SIZE)
  }
}

export function checkAcknowledgements(
  store: Store,
  number: number,
  replay: Replay,
  faults: Faults,
): void {
  const [first, last] = [number * BLOCK_SIZE + 1, (number + 1) * BLOCK_SIZE]
  const stored = new Map(
    store.sql.arrays<[number, number]>(
      'SELECT event_id, action_id FROM acknowledgements WHERE event_id BETWEEN ? AND ?',
      first,
      last,
    ),
  )
  for (let id = first; id <= last; id++) {
    const state = replay.eventState(id)
    if (stored.get(id) !== (state === OPEN || state === PRUNED ? undefined : state))
      faults.add('acknowledgement', 'event', id)
  }
}

/** A block without a packed copy is read from its rows, so only a copy that exists can mislead. */
export function checkPackedCopy({ events }: Store, number: number, faults: Faults): void {
  const packed = events.packedBlock(number)
  if (!packed) return
  const [after, last] = [number * BLOCK_SIZE, (number + 1) * BLOCK_SIZE]
  const { words, columns } = packBlock(number, events.indexRows(after, last))
  if (words !== packed.words || !columns.equals(packed.columns))
    faults.add('packed', 'event', after + 1, last)
}
