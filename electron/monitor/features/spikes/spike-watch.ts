import { setImmediate as nextTurn } from 'node:timers/promises'
import type { SpikeSettings } from '#shared/features/spikes/api'
import { observe } from '#shared/features/spikes/detector'
import type { Episode, Observation } from '#shared/features/spikes/model'
import { messageOf } from '#shared/util/errors'
import { MINUTE_MS } from '#shared/util/time'
import { Halts } from '#electron/state/halts'
import { Sessions } from '#electron/state/sessions'
import type { BackgroundTask } from '#electron/monitor/background-task'
import type { Workspace } from '#electron/monitor/workspace'
import { announce, episodesNear, saveEpisode } from './episodes'
import { readersOf, type ObservationReader } from './observations'
import { currentSettings } from './settings'
import { SqliteCountStore } from './sqlite-count-store'
import { logError, logUnexpected } from '#electron/platform/errors'

const SLICE_ROWS = 1000
/** How many of the latest rows are searched for the agents and rules behind a spike. */
const WITNESS_ROWS = 10_000
/** An agent is not halted for what it did longer ago than this. */
const FRESH_MS = 2 * MINUTE_MS
const TRIM_EVERY_MS = 60 * MINUTE_MS

/**
 * Feeds new events and tool calls to the detector. It keeps nothing between slices: each is one
 * transaction from cursor to alert, so a restart, a reset or a second process changes nothing.
 */
export class SpikeWatch implements BackgroundTask {
  problem: string | null = null
  private readonly readers: ObservationReader[]
  private running: Promise<void> | undefined
  private isStopped = false
  private trimmedAt = 0

  constructor(
    private readonly workspace: Workspace,
    private readonly onChange: () => void,
  ) {
    this.readers = readersOf(workspace.store.sql)
  }

  poll(): void {
    this.running ??= this.catchUp().finally(() => (this.running = undefined))
  }

  async stop(): Promise<void> {
    this.isStopped = true
    await this.running
  }

  async catchUp(): Promise<void> {
    const { store, folder } = this.workspace
    const isBehind = (reader: ObservationReader) => reader.newestId() > reader.cursor().readId
    try {
      const settings = currentSettings(folder)
      this.problem = settings.problem
      while (!this.isStopped && this.readers.some(isBehind)) {
        if (store.sql.write(() => this.readSlice(settings))) this.onChange()
        await nextTurn()
      }
      if (Date.now() - this.trimmedAt < TRIM_EVERY_MS) return
      this.trimmedAt = Date.now()
      new SqliteCountStore(store.sql).trim(Date.now())
    } catch (error) {
      logUnexpected('look for spikes', error)
      this.problem = `Spike detection has stopped: ${messageOf(error)}`
    }
  }

  /** True when there is something new to show. */
  private readSlice({ sensitivity, haltOnSpike }: SpikeSettings): boolean {
    const { store } = this.workspace
    const batch = this.readers.flatMap((reader) => {
      const { observations, lastId } = reader.after(reader.cursor().readId, SLICE_ROWS)
      if (lastId !== undefined) reader.moveTo(lastId)
      return observations
    })
    const liveTimes = batch.filter(({ isLive }) => isLive).map(({ time }) => time)
    const eventIds = episodesNear(store, liveTimes)
    const episodes = [...eventIds.keys()]
    // An agent that the user has resumed is not halted again for the same episode.
    const dealtWith = new Map(episodes.map((episode) => [episode, episode.culprits]))
    let latest: Observation[] | undefined
    const between = (from: number, to: number) =>
      (latest ??= this.latest()).filter(({ time }) => time >= from && time < to)

    const countStore = new SqliteCountStore(store.sql)
    for (const episode of observe({ countStore, sensitivity, episodes, between }, batch)) {
      const hasHalted = haltOnSpike && this.halt(episode, dealtWith.get(episode) ?? [])
      saveEpisode(store, eventIds.get(episode) ?? announce(store, episode, hasHalted), episode)
    }
    return episodes.length > eventIds.size || liveTimes.length < batch.length
  }

  private latest(): Observation[] {
    return this.readers
      .flatMap((reader) => reader.upTo(reader.cursor().readId, WITNESS_ROWS).observations)
      .sort((a, b) => a.time - b.time)
  }

  private halt({ end, culprits, noun }: Episode, spared: string[]): boolean {
    if (Math.abs(Date.now() - end) > FRESH_MS) return false
    const { folder } = this.workspace
    const sessions = new Sessions(folder)
    const halts = new Halts(folder, sessions)
    const guarded = culprits.filter((agent) => !spared.includes(agent) && sessions.get(agent))
    try {
      for (const agent of guarded) {
        if (!halts.on(agent, sessions.get(agent)))
          halts.halt(agent, 'monitor', `A spike in ${noun}`)
      }
      return guarded.length > 0
    } catch (error) {
      logError('halt an agent for a spike', error)
      // The alert must still be raised, and it then says that nothing was halted.
      return false
    }
  }
}
