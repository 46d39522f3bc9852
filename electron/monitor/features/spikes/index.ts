import type { Feature } from '#electron/monitor/feature'
import { spikeHandlers } from './handlers'
import { SpikeWatch } from './spike-watch'

export const spikesFeature = { handlers: spikeHandlers, task: SpikeWatch } satisfies Feature

export { readObservations } from './read-log'
export { currentSettings } from './settings'
export { SpikeWatch } from './spike-watch'
