import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { bandOf } from '#shared/features/spikes/band'
import { Baseline, type Rates } from '#shared/features/spikes/baseline'
import { cellAt } from '#shared/features/spikes/ledger'
import { ALL, CALLS, isCalls, ruleSeries } from '#shared/features/spikes/model'
import { episodeOf } from './episodes'
import { readersOf } from './observations'
import { previewSpikes } from './preview'
import { currentSettings, spikeSettingsFile } from './settings'
import { SqliteCountStore } from './sqlite-count-store'
import type { Workspace } from '#electron/monitor/workspace'
import type { Runner } from '#electron/monitor/runner'

const usualIn = (minutes: number, { isLearning, usual }: Rates) =>
  isLearning ? null : usual.lines * minutes

export function spikeHandlers(
  { store, folder }: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'spikes'>> {
  const { sql } = store
  return {
    'spikes.status'() {
      const baseline = new Baseline(new SqliteCountStore(sql))
      const now = cellAt(Date.now())
      return {
        ...currentSettings(folder),
        violationsPerHour: usualIn(60, baseline.rates(ALL, now)),
        callsPerMinute: usualIn(1, baseline.rates(CALLS, now)),
      }
    },

    'spikes.configure'(change, origin) {
      const file = spikeSettingsFile(folder)
      sql.write(() => {
        const before = file.read()
        const { sensitivity = before.sensitivity, haltOnSpike = before.haltOnSpike } = change
        if (sensitivity === before.sensitivity && haltOnSpike === before.haltOnSpike) return
        store.actions.record('spike-settings', origin, change)
        file.write({ ...before, sensitivity, haltOnSpike })
      })
      runner.onChange()
      return null
    },

    'spikes.reset'(_, origin) {
      sql.write(() => {
        new SqliteCountStore(sql).clear()
        for (const reader of readersOf(sql)) reader.moveTo(reader.newestId())
        store.actions.record('spike-settings', origin, { reset: true })
      })
      runner.onChange()
      return null
    },

    'spikes.preview': () => previewSpikes(store),

    'spikes.band'({ rules, ...axis }) {
      const countStore = new SqliteCountStore(sql)
      const isLearning = new Baseline(countStore).isLearning(cellAt(Date.now()))
      return { isLearning, band: bandOf(countStore, axis, rules) }
    },

    'spikes.agents': ({ event }) => episodeOf(store, event)?.culprits ?? [],

    'spikes.extent'({ event }) {
      const episode = episodeOf(store, event)
      if (!episode) return null
      const { start, end, series, culprits, rules } = episode
      const isOfCalls = isCalls(series[0]!)
      const counted = rules.map(({ name }) => name).filter((name) => ruleSeries(name) === series[0])
      // Lines are counted by the second.
      const [from, to] = [start - (start % 1000), end - (end % 1000) + 1000]
      return { from, to, isOfCalls, agents: isOfCalls ? culprits : [], rules: counted }
    },
  }
}
