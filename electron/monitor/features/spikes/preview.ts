import { setImmediate as nextTurn } from 'node:timers/promises'
import type { SpikePreview } from '#shared/features/spikes/api'
import type { Observation, Sensitivity } from '#shared/features/spikes/model'
import { replay } from '#shared/features/spikes/replay'
import type { Store } from '#electron/monitor/db/store'
import { describeEpisode } from './episodes'
import { readersOf } from './observations'

const PAGE_ROWS = 5000
const MAX_PAGES = 20
const MAX_LISTED = 5

async function latestHistory({ sql }: Store): Promise<Observation[]> {
  const history: Observation[] = []
  for (const reader of readersOf(sql)) {
    for (let page = 0, id = reader.newestId(); page < MAX_PAGES; page++) {
      const { observations, lastId } = reader.upTo(id, PAGE_ROWS)
      if (lastId === undefined) break
      history.push(...observations.map((observation) => ({ ...observation, isLive: true })))
      id = lastId - 1
      await nextTurn()
    }
  }
  return history
}

/** What each sensitivity would have raised on the stored history. It changes nothing. */
export async function previewSpikes(store: Store): Promise<SpikePreview> {
  const history = await latestHistory(store)
  async function at(sensitivity: Sensitivity) {
    const episodes = await replay(history, sensitivity, nextTurn)
    const latest = episodes
      .slice(-MAX_LISTED)
      .reverse()
      .map((episode) => ({ start: episode.start, detail: describeEpisode(store, episode) }))
    return { count: episodes.length, latest }
  }
  return {
    observations: history.length,
    from: history.reduce<number | null>((first, { time }) => Math.min(first ?? time, time), null),
    raised: { low: await at('low'), normal: await at('normal'), high: await at('high') },
  }
}
