import type { ActionOrigin } from '#shared/api/events'
import { Halts } from '#electron/state/halts'
import { Sessions } from '#electron/state/sessions'
import {
  BLOCK_SIZE,
  blockNumberOf,
  isOpenAlert,
  PRESENT,
  type Block,
} from '#electron/monitor/db/block'
import { toRuns } from '#electron/monitor/db/runs'
import type { Workspace } from '#electron/monitor/workspace'

const ACTIVITY_PER_STEP = 2000
const AGENTS_PER_STEP = 1000

export const isPrunable = (flags: number) => (flags & PRESENT) !== 0 && !isOpenAlert(flags)

export interface Cut {
  before: number
  /** The most rows to remove, for when very many share one time. */
  atMost?: number
  reason: 'age' | 'size'
}

function prunableIds({ firstId, flags, time }: Block, before: number): number[] {
  const ids: number[] = []
  for (let at = 0; at < BLOCK_SIZE; at++)
    if (time[at]! < before && isPrunable(flags[at]!)) ids.push(firstId + at)
  return ids
}

// Each of these is a series of small transactions, and yields how many rows the last one removed.

export function* removeEvents(
  { store, index }: Workspace,
  { before, atMost = Infinity, reason }: Cut,
  origin: ActionOrigin,
): Generator<number> {
  const { sql } = store
  let left = atMost
  for (const candidate of index.refresh().blocks.filter(({ oldest }) => oldest < before)) {
    if (left === 0) return
    const number = blockNumberOf(candidate.firstId)
    const count = sql.write(() => {
      // Decided under the lock: an alert may just have been reopened.
      const block = index.refresh().blocks[number]
      const ids = block ? prunableIds(block, before).slice(0, left) : []
      if (ids.length === 0) return 0
      const events = toRuns(ids)
      for (const run of events) {
        sql.run('DELETE FROM events WHERE id BETWEEN ? AND ?', ...run)
        sql.run('DELETE FROM acknowledgements WHERE event_id BETWEEN ? AND ?', ...run)
        sql.run('DELETE FROM spike_episodes WHERE event_id BETWEEN ? AND ?', ...run)
      }
      store.writer.saveBlock(number)
      store.chain.dropUnusedDigests(ids[0]!, ids.at(-1)!)
      // Under a clock that was set back, the prune would seem to be forged.
      const time = Math.max(Date.now(), store.chain.beganAt(Infinity, Infinity))
      store.actions.record('prune', origin, { events, count: ids.length, reason }, null, time)
      return ids.length
    })
    left -= count
    yield count
  }
}

export function* removeActivity({ store: { sql } }: Workspace, cut: Cut): Generator<number> {
  const nextAfter = (id: number) =>
    sql.value<number | null>('SELECT min(id) FROM activity WHERE id > ?', id)
  let left = cut.atMost ?? Number.MAX_SAFE_INTEGER
  for (let id = nextAfter(0); id && left > 0; id = nextAfter(id + ACTIVITY_PER_STEP)) {
    const { changes } = sql.run(
      `DELETE FROM activity WHERE id IN
         (SELECT id FROM activity WHERE id BETWEEN ? AND ? AND time < ? LIMIT ?)`,
      id,
      id + ACTIVITY_PER_STEP,
      cut.before,
      left,
    )
    left -= changes
    yield changes
  }
}

/** Agents last seen before `before` that no event, activity or halt refers to any more. */
export function* removeAgents(
  { folder, store, index }: Workspace,
  before: number,
): Generator<number> {
  const old = store.sql.values<string>('SELECT id FROM agents WHERE last_seen < ?', before)
  if (old.length === 0) return
  const hasEvents = new Uint8Array(index.refresh().dictionary.words.length)
  for (const { flags, agent } of index.blocks.filter(Boolean))
    for (let at = 0; at < BLOCK_SIZE; at++) if (flags[at]! & PRESENT) hasEvents[agent[at]!] = 1
  const halted = new Set(
    new Halts(folder, new Sessions(folder)).entries().map(({ agent }) => agent),
  )
  const gone = old.filter((id) => !hasEvents[index.dictionary.find(id) ?? -1] && !halted.has(id))
  for (let at = 0; at < gone.length; at += AGENTS_PER_STEP) {
    yield store.sql.run(
      `DELETE FROM agents WHERE id IN (SELECT value FROM json_each(?)) AND last_seen < ?
         AND NOT EXISTS (SELECT 1 FROM activity WHERE agent = agents.id)`,
      JSON.stringify(gone.slice(at, at + AGENTS_PER_STEP)),
      before,
    ).changes
  }
}
