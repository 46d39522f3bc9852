import { observe } from './detector'
import { MemoryCountStore } from './ledger'
import type { Episode, Observation, Sensitivity } from './model'
import { countWhile } from './statistics'

const BATCH_SIZE = 2000

/** Runs the detector from an empty baseline, in memory. It awaits `pause` between batches. */
export async function replay(
  observations: readonly Observation[],
  sensitivity: Sensitivity,
  pause: () => Promise<unknown> = () => Promise.resolve(),
): Promise<Episode[]> {
  const sorted = [...observations].sort((a, b) => a.time - b.time)
  const episodes: Episode[] = []
  const placeOf = (moment: number) => countWhile(sorted, ({ time }) => time < moment)
  const between = (from: number, to: number) => sorted.slice(placeOf(from), placeOf(to))
  const context = { countStore: new MemoryCountStore(), sensitivity, episodes, between }
  for (let at = 0; at < sorted.length; at += BATCH_SIZE) {
    observe(context, sorted.slice(at, at + BATCH_SIZE))
    await pause()
  }
  return episodes
}
