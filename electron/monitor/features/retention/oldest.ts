import { BLOCK_SIZE } from '#electron/monitor/db/block'
import type { Workspace } from '#electron/monitor/workspace'
import { isPrunable } from './removal'

const SAMPLE_SIZE = 10_000

/**
 * How many rows make up `share` of the events and activity that may be pruned, and about the time
 * of the newest of them if the oldest are taken. Null when nothing may be pruned.
 */
export function oldestShare({ store: { sql }, index }: Workspace, share: number) {
  const blocks = index.refresh().blocks.filter(Boolean)
  let total = sql.value<number>('SELECT count(*) FROM activity')!
  for (const { flags } of blocks)
    for (let at = 0; at < BLOCK_SIZE; at++) if (isPrunable(flags[at]!)) total++
  if (total === 0) return null

  const stride = Math.ceil(total / SAMPLE_SIZE)
  const times = sql.values<number>('SELECT time FROM activity WHERE id % ? = 0', stride)
  let seen = 0
  for (const { flags, time } of blocks)
    for (let at = 0; at < BLOCK_SIZE; at++)
      if (isPrunable(flags[at]!) && seen++ % stride === 0) times.push(time[at]!)
  const sorted = Float64Array.from(times).sort()
  const time = sorted[Math.floor(sorted.length * share)] ?? sorted.at(-1) ?? Date.now()
  return { count: Math.ceil(total * share), time }
}
