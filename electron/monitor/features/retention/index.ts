import type { Feature } from '#electron/monitor/feature'
import { retentionHandlers } from './handlers'
import { Pruning } from './pruning'

export const retentionFeature = { handlers: retentionHandlers, task: Pruning } satisfies Feature

export { prune, prunedInWords } from './prune'
export { forecastOf, readRetention, saveRetention, usageOf } from './retention'
