import type { Feature } from '#electron/monitor/feature'
import { retentionHandlers } from './handlers'
import { Pruning } from './pruning'
import { keepReserve } from './reserve'

export const retentionFeature = {
  handlers: retentionHandlers,
  task: Pruning,
  onOpen: keepReserve,
} satisfies Feature

export { prune, prunedInWords } from './prune'
export { forecastOf, readRetention, saveRetention, usageOf } from './retention'
export { finishErasing } from './erase'
export { releaseReserve } from './reserve'
