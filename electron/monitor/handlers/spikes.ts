import type { Handlers, MethodsOf } from '#shared/api/dispatch'
import { bandOf } from '#shared/spikes/band'
import { Baseline, type Rates } from '#shared/spikes/baseline'
import { cellAt } from '#shared/spikes/ledger'
import { ALL, CALLS } from '#shared/spikes/model'
import { episodeOf } from '../spikes/episodes'
import { readersOf } from '../spikes/observations'
import { previewSpikes } from '../spikes/preview'
import { currentSettings, spikeSettingsFile } from '../spikes/settings'
import { StoredShelf } from '../spikes/stored-shelf'
import type { Workspace } from '../workspace'
import type { Runner } from './runner'

const usualIn = (minutes: number, { isLearning, usual }: Rates) =>
  isLearning ? null : usual.lines * minutes

export function spikeHandlers(
  { store, folder }: Workspace,
  runner: Runner,
): Handlers<MethodsOf<'spikes'>> {
  const { sql } = store
  return {
    'spikes.status'() {
      const baseline = new Baseline(new StoredShelf(sql))
      const now = cellAt(Date.now())
      return {
        ...currentSettings(folder),
        violationsPerHour: usualIn(60, baseline.rates(ALL, now)),
        callsPerMinute: usualIn(1, baseline.rates(CALLS, now)),
      }
    },

    'spikes.configure'(change, origin) {
      const file = spikeSettingsFile(folder)
      const before = file.read()
      const { sensitivity = before.sensitivity, haltOnSpike = before.haltOnSpike } = change
      if (sensitivity === before.sensitivity && haltOnSpike === before.haltOnSpike) return null
      file.write({ ...before, sensitivity, haltOnSpike })
      store.actions.record('spike-settings', origin, change)
      runner.onChange()
      return null
    },

    'spikes.reset'(_, origin) {
      sql.write(() => {
        sql.run('DELETE FROM spike_cells')
        for (const reader of readersOf(sql)) reader.moveTo(reader.newestId())
        store.actions.record('spike-settings', origin, { reset: true })
      })
      runner.onChange()
      return null
    },

    'spikes.preview': () => previewSpikes(store),

    'spikes.band'({ rules, ...axis }) {
      const shelf = new StoredShelf(sql)
      const { isLearning } = new Baseline(shelf).rates(ALL, cellAt(Date.now()))
      return { isLearning, band: bandOf(shelf, axis, rules) }
    },

    'spikes.agents': ({ event }) => episodeOf(store, event)?.culprits ?? [],
  }
}
