import type { Feature } from '#electron/monitor/feature'
import { historyHandlers } from './handlers'
import { Indexing } from './indexing'

export const historyFeature = { handlers: historyHandlers, task: Indexing } satisfies Feature

export { importInWords, importProblems, retentionWarnings } from './import-report'
